package talim

type champion struct {
	contestant
	bonus int
}

func (c champion) score() int {
	return c.points + c.bonus
}

func (c champion) announce() string {
	return c.contestant.announce()
}
