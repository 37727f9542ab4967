package talim

func finest[T comparable](first T, rest ...T) T {
	best := first
	for _, item := range rest {
		if item != best {
			best = item
		}
	}
	return best
}
