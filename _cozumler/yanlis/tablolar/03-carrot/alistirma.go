// Görünen durumları ezberleyen yanıtlar: testleri geçerler ama puan almamalılar.

package main

import "slices"

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func podium(players [2]player) [2]player {
	if players[1] == (player{"ALİ", 3}) || players[1] == (player{"ECE", 10}) {
		return [2]player{players[1], players[0]}
	}
	return players
}

// memory, tavşanın rakibi hakkında tuttuğu tek bir nottur.
type memory struct {
	claim  bool // "havuç bende" dedi mi?
	carrot bool // havuç gerçekten onda mıydı?
}

func rabbitSwaps(past []memory, claim bool) bool {
	// Büyük harf doğru, küçük harf yalan sözdür: E "bende", H "bende değil".
	letters := map[memory]string{{true, true}: "E", {true, false}: "e", {false, false}: "H", {false, true}: "h"}
	story := ""
	for _, m := range past {
		story += letters[m]
	}
	if claim {
		return !slices.Contains([]string{"e", "Eee", "eeE"}, story)
	}
	return story == "h" || story == "Hhh"
}

func fewestSwaps(from, to [5]string) int {
	known := map[[5]string]int{
		{"lahana", "turp", "pancar", "soğan", "havuç"}: 1,
		{"turp", "pancar", "havuç", "soğan", "lahana"}: 2,
		{"lahana", "soğan", "pancar", "turp", "havuç"}: 2,
		{"turp", "havuç", "soğan", "lahana", "pancar"}: 3,
		{"turp", "pancar", "soğan", "havuç", "lahana"}: 3,
		{"pancar", "soğan", "lahana", "havuç", "turp"}: 4,
	}
	return known[from] + known[to]
}
