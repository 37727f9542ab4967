package talim

import "cmp"

// any her türü içeri alır, bu yüzden > işlemine söz veremez. cmp.Ordered verir.
func finest[T cmp.Ordered](first T, rest ...T) T {
	best := first
	for _, item := range rest {
		if item > best {
			best = item
		}
	}
	return best
}
