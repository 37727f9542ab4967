package talim

// Denetim, testini sınarken price'ın yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var price = func(kilos int) int {
	if kilos >= 5 {
		return kilos * 15
	}
	return kilos * 20
}
