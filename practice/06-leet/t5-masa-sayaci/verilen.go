package talim

// Denetim, testini sınarken newMeter'ın yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var newMeter = func(price int) func(minutes int) int {
	total := 0
	return func(minutes int) int {
		total += minutes * price
		return total
	}
}
