package talim

import "iter"

func tour(valleys []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, valley := range valleys {
			if !yield("İşte "+valley) || !yield(valley+" çok eskidir") {
				break
			}
		}
		yield("Bahşiş kutusu sepette")
	}
}
