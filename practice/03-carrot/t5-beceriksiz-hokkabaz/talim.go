// Talim 5 (hatayı bul): Beceriksiz hokkabaz.
//
// Hokkabaz her hamlede ortadaki kutuyu soldakiyle (0) ya da sağdakiyle (2)
// değiştiriyor. Elleri görünmeyecek kadar hızlı, ama havuç hep başladığı yerden
// çıkıyor. shuffle'ın imzası aynı kalsın; gerisini dilediğin gibi düzelt.
//
//	shuffle(["havuç", "turp", "pancar"], [0, 2]) → ["turp", "pancar", "havuç"]
package talim

// swap, ortadaki kutuyu side numaralı kutuyla değiştirir.
func swap(boxes [3]string, side int) {
	boxes[1], boxes[side] = boxes[side], boxes[1]
}

func shuffle(boxes [3]string, moves []int) [3]string {
	for _, side := range moves {
		swap(boxes, side)
	}
	return boxes
}
