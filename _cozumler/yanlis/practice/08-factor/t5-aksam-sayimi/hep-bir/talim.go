package talim

func tally[T comparable](items ...T) map[T]int {
	counts := map[T]int{}
	for _, item := range items {
		counts[item] = 1
	}
	return counts
}
