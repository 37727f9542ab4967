// Talim 1 (derlet): İlk fiş.
//
// Manavın çırağı bu kodu Python alışkanlığıyla yazmış; kasa açılmıyor bile.
// Derlenmesini sağla: bill, kilosu price lira olan meyveden kilos kilonun
// tutarına 1 lira da poşet parası eklesin.
package talim

func bill(price, kilos int) int {
	total = price * kilos
	return total + 1
}
