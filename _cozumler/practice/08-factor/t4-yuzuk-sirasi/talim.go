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
		// Farkı int'e çevirmek 0.7'yi 0, yani "eşit" yapardı.
		return cmp.Compare(b.grams, a.grams)
	})
}
