// Talim 3 (hatayı bul): Büyümeyen havuçlar.
//
// water, tarhtaki susamış havuçları sulayacaktı: her biri 2 santim uzayacak,
// susuzluğu da geçecekti. Kova kova su taşıyoruz, tarhta hiçbir şey değişmiyor.
// Bu su nereye gidiyor? water'ı imzasına dokunmadan düzelt.
package talim

type carrot struct {
	length  int
	thirsty bool
}

func water(bed []carrot) {
	for _, c := range bed {
		if c.thirsty {
			c.length += 2
			c.thirsty = false
		}
	}
}
