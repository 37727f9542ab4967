// Talim 4 (hatayı bul): Kıl payı.
//
// Yüzükler tezgâha ağırdan hafife dizilecek. 9 gramlıkla 3 gramlık yerini
// buluyor, ama 2.1 gramlık yüzük 2.8 gramlığın önünde kalmış. arrange'i düzelt:
// fark ne kadar küçük olursa olsun ağır olan önce gelsin.
package talim

import "slices"

type ring struct {
	stone string
	grams float64
}

func arrange(rings []ring) {
	slices.SortFunc(rings, func(a, b ring) int {
		return int(b.grams - a.grams)
	})
}
