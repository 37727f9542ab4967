// Talim 1 (derlet): Çırak sandalyeye oturamıyor.
//
// Yeni çırak sütunları sırayla dener: 0, 1, …, 6, sonra yine 0. Move metodu
// var, ama derleyici onu oyuncudan saymıyor. Düzelt: newSweeper her çağrıda,
// 0'dan başlayan yeni bir çırağı Player olarak versin. Her çırak kendi sırasını
// tutsun.
package talim

type Player interface {
	Move() int
}

type sweeper struct{ next int }

func (s *sweeper) Move() int {
	col := s.next
	s.next = (s.next + 1) % 7
	return col
}

func newSweeper() Player {
	return sweeper{}
}
