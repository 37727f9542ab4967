package talim

import "iter"

func tour(valleys []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, valley := range valleys {
			// false, "döngü bitti" demektir; ondan sonra yield bir daha çağrılmaz.
			if !yield("İşte " + valley) {
				return
			}
			if !yield(valley + " çok eskidir") {
				return
			}
		}
		yield("Bahşiş kutusu sepette")
	}
}
