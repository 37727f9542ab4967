package talim

import "iter"

func above(route iter.Seq[int], clouds int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for height := range route {
			if height > clouds {
				yield(height)
			}
		}
	}
}
