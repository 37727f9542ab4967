package talim

// Denetim, testini sınarken price'ın yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
// Sen onu sıradan bir fonksiyon gibi çağır: price(3).
var price = func(kilos int) int {
	if kilos >= 5 {
		return kilos * 15
	}
	return kilos * 20
}
