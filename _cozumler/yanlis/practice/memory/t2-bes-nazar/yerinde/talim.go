package talim

import "math/rand/v2"

func shuffled(deck []string) []string {
	table := deck[:]
	for pos, n := range rand.Perm(len(deck)) {
		table[pos], table[n] = table[n], table[pos]
	}
	return table
}
