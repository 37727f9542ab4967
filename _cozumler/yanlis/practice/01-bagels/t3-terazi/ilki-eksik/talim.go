package talim

func weigh(grams []int) int {
	total := 0
	for i := 1; i < len(grams); i++ {
		total += grams[i]
	}
	return total
}
