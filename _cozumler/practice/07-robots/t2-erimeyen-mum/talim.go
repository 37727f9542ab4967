package talim

type candle struct {
	length int
	lit    bool
}

// Alıcı işaretçi olmazsa mumun kopyası erir.
func (c *candle) burn(minutes int) {
	if !c.lit {
		return
	}
	c.length = max(c.length-minutes, 0)
	c.lit = c.length > 0
}
