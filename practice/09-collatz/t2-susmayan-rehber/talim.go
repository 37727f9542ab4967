// Talim 2 (hatayı bul): Susmayan rehber.
//
// Rehber her vadiyi önce gösteriyor, sonra anlatıyor. Sonuna kadar dinleyene
// sorun yok; ama yolcu sıkılıp döngüden break ile çıkınca program çöküyor.
// tour'u düzelt: sözler ve sıraları aynı kalsın, yolcu her an çıkabilsin.
package talim

import "iter"

func tour(valleys []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, valley := range valleys {
			yield("İşte " + valley)
			yield(valley + " çok eskidir")
		}
		yield("Bahşiş kutusu sepette")
	}
}
