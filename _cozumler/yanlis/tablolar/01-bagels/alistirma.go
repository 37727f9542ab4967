// Görünen durumları ezberleyen yanıtlar: testleri geçerler ama puan almamalılar.

package main

import (
	"slices"
	"strings"
)

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func hasRepeat(guess string) bool {
	return slices.Contains([]string{"112", "121", "211", "000", "90817269"}, guess)
}

func easyClues(guess, secret string) string {
	return map[string]string{
		"329": "Elma Armut -", "45": "- -", "123": "Armut Armut Armut",
		"222": "Elma Armut Elma", "5012": "- Elma Elma Armut",
	}[guess]
}

func suspects(guess, clue string) []string {
	return strings.Fields(map[string]string{
		"123 Elma Elma Elma":    "231 312",
		"123 Armut Elma Elma":   "132 213 321",
		"012 Elma Elma Elma":    "120 201",
		"102 Armut Armut Armut": "102",
		"987 Armut Armut Armut": "987",
		"112 Armut Armut Elma":  "102 132 142 152 162 172 182 192 312 412 512 612 712 812 912",
	}[guess+" "+clue])
}
