// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de puan almalılar.

package main

import "slices"

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func podium(players [2]player) [2]player {
	slices.SortStableFunc(players[:], func(a, b player) int { return b.score - a.score })
	return players
}

// memory, tavşanın rakibi hakkında tuttuğu tek bir nottur.
type memory struct {
	claim  bool // "havuç bende" dedi mi?
	carrot bool // havuç gerçekten onda mıydı?
}

// rabbitSwaps, rakibin en az yalanı kadar doğrusu varsa ona inanır.
func rabbitSwaps(past []memory, claim bool) bool {
	past = slices.DeleteFunc(slices.Clone(past), func(m memory) bool { return m.claim != claim })
	hands := len(past)
	lies := len(slices.DeleteFunc(past, func(m memory) bool { return m.claim == m.carrot }))
	return claim == (2*lies <= hands)
}

// fewestSwaps, halkaları sayar: k kutuluk bir halka k-1 hamlede çözülür.
func fewestSwaps(from, to [5]string) int {
	var seen [5]bool
	swaps := 5
	for i := range from {
		if !seen[i] {
			swaps--
		}
		for j := i; !seen[j]; j = slices.Index(to[:], from[j]) {
			seen[j] = true
		}
	}
	return swaps
}
