package talim

// Map anahtarı == ile karşılaştırılır; comparable tam da bunu ister.
func tally[T comparable](items ...T) map[T]int {
	counts := map[T]int{}
	for _, item := range items {
		counts[item]++
	}
	return counts
}
