// Talim 2 (hatayı bul): Masada beş nazar boncuğu.
//
// Destede her resimden iki tane vardı. Karınca masaya beş nazar boncuğu geldi,
// laleler ise kayıp. Üstelik kutudaki deste de bozulmuş. shuffled'ı düzelt:
// aynı kartları rastgele bir sırayla döndürsün, her diziliş çıkabilsin,
// deck ise olduğu gibi kalsın.
package talim

import "math/rand/v2"

func shuffled(deck []string) []string {
	table := deck[:]
	for pos, n := range rand.Perm(len(deck)) {
		table[pos] = deck[n]
	}
	return table
}
