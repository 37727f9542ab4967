package talim

type Priced interface {
	Price() int
}

type tea struct{ glasses int }

func (t tea) Price() int { return t.glasses * 15 }

func bill(items []Priced) int {
	total := 0
	for _, item := range items {
		if t, ok := item.(tea); ok {
			total += t.Price()
		}
	}
	return total
}
