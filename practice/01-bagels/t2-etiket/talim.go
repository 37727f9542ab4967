// Talim 2 (derlet): Fiyat etiketi.
//
// Tezgâha etiket yazılacak ama kod derlenmiyor. Düzelt:
//
//	label("Armut", 65) → "Armut 65 lira"
package talim

func label(fruit string, price int) string {
	return fruit + " " + price + " lira"
}
