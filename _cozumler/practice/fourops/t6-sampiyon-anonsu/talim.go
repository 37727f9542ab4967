package talim

type champion struct {
	contestant
	bonus int
}

func (c champion) score() int {
	return c.points + c.bonus
}

// Gömülenin metodu dıştaki türü tanımaz, hep kendi score'unu çağırır; bu yüzden şampiyona ayrı bir anons gerekir.
func (c champion) announce() string {
	return caption(c.name, c.score())
}
