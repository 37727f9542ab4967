// Talim 3 (hatayı bul): Aynı satır, on kere.
//
// Bahçıvan on satırlık boş bahçeye tek bir fidan dikti; bir de baktı, aynı
// hizada on fidan var. Bereket güzel şey ama bu kadarı fazla. newGarden'ı
// düzelt: height satırlı, width sütunlu boş bir bahçe kursun; bir hücreye
// dikilen fidan yalnızca orada bitsin.
package talim

func newGarden(width, height int) [][]bool {
	var garden [][]bool
	soil := make([]bool, width)
	for range height {
		garden = append(garden, soil)
	}
	return garden
}
