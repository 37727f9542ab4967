// Talim 1 (derlet): Nüfus sayımı.
//
// crowded, satırdaki canlılar ölülerden çoksa true döndürecek. Sayım memuru
// Population hemen üstünde duruyor ama derleyici "öyle biri yok" diyor.
// Derlenmesini sağla; Population'a dokunma, sayımı yine ona yaptır.
package talim

type Row []bool

func (r Row) Population() int {
	count := 0
	for _, alive := range r {
		if alive {
			count++
		}
	}
	return count
}

func crowded(r Row) bool {
	return Population(r) > len(r)/2
}
