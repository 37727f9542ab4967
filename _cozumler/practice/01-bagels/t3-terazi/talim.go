package talim

func weigh(grams []int) int {
	total := 0
	for _, gram := range grams { // range'in ilk verdiği eleman değil, sıra numarasıdır
		total += gram
	}
	return total
}
