package talim

import "slices"

type ring struct {
	stone string
	grams float64
}

func arrange(rings []ring) {
	slices.SortFunc(rings, func(a, b ring) int {
		return int((b.grams - a.grams) * 100)
	})
}
