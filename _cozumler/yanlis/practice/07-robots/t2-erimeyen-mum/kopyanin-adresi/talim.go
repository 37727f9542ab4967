package talim

type candle struct {
	length int
	lit    bool
}

func (c candle) burn(minutes int) {
	if p := &c; p.lit {
		p.length = max(p.length-minutes, 0)
		p.lit = p.length > 0
	}
}
