package talim

// Denetim, testini sınarken average'ın yerine bozuk sürümlerini koyar.
var average = func(golds ...int) float64 {
	if len(golds) == 0 {
		return 0
	}
	sum := 0
	for _, gold := range golds {
		sum += gold
	}
	return float64(sum) / float64(len(golds))
}
