// Talim 1 (derlet): Masaya yeni gelen.
//
// Oyuna puan eklediğimizden beri bu kod derlenmiyor, kimse masaya oturamıyor.
// player türüne dokunmadan newcomer'ı düzelt: yeni oyuncu kendi adıyla, sıfır
// puanla ve üç bakma hakkıyla başlasın.
package talim

type player struct {
	name  string
	score int
	peeks int // kutuya bakma hakkı
}

func newcomer(name string) player {
	return player{name, 3}
}
