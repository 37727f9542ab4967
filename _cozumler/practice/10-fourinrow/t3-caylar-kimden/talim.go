package talim

type Priced interface {
	Price() int
}

type tea struct{ glasses int }

// Bu metot yeter; tea'nin Priced olduğunu ayrıca bildirmeyiz.
func (t tea) Price() int { return t.glasses * 15 }

func bill(items []Priced) int {
	total := 0
	for _, item := range items {
		total += item.Price()
	}
	return total
}
