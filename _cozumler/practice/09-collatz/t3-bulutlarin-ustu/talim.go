package talim

import "iter"

func above(route iter.Seq[int], clouds int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for height := range route {
			// return bu döngüyü de bitirir; böylece route da durur.
			if height > clouds && !yield(height) {
				return
			}
		}
	}
}
