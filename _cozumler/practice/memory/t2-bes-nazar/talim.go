package talim

import "math/rand/v2"

func shuffled(deck []string) []string {
	table := make([]string, len(deck)) // deck[:] kopyalamaz, aynı diziyi paylaşır
	for pos, n := range rand.Perm(len(deck)) {
		table[pos] = deck[n]
	}
	return table
}
