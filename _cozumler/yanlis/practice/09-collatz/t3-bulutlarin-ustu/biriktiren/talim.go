package talim

import (
	"iter"
	"slices"
)

func above(route iter.Seq[int], clouds int) iter.Seq[int] {
	var kept []int
	for height := range route {
		if height > clouds {
			kept = append(kept, height)
		}
	}
	return slices.Values(kept)
}
