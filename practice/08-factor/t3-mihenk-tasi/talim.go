// Talim 3 (derlet): Mihenk taşı.
//
// finest, verilenlerin en büyüğünü seçecek. Sarraf onu ayarlar (int), gramlar
// (float64) ve damgalar (string) için kullanmak istiyor; derleyici razı değil.
//
//	finest(14, 22, 18) → 22    finest("b", "c", "a") → "c"
package talim

func finest[T any](first T, rest ...T) T {
	best := first
	for _, item := range rest {
		if item > best {
			best = item
		}
	}
	return best
}
