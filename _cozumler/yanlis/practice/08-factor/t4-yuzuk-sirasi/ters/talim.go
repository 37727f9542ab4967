package talim

import (
	"cmp"
	"slices"
)

type ring struct {
	stone string
	grams float64
}

func arrange(rings []ring) {
	slices.SortFunc(rings, func(a, b ring) int {
		return cmp.Compare(a.grams, b.grams)
	})
}
