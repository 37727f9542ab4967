// Talim 1 (derlet): İlk fiş.
//
// Manavın çırağı bu kodu Python alışkanlığıyla yazmış; kasa açılmıyor bile.
// Derlenmesini sağla. bill, kilo fiyatıyla (price) kiloyu (kilos) çarpıyor,
// üstüne 1 lira da poşet parası ekliyor.
package talim

func bill(price, kilos int) int {
	total = price * kilos
	return total + 1
}
