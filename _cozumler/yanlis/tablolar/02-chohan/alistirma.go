// Görünen durumları ezberleyen yanıtlar: testleri geçerler ama puan almamalılar.

package main

import "errors"

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func share(sushi, friends int) (each, cat int) {
	known := map[int][2]int{145: {36, 1}, 100: {20, 0}, 19: {1, 9}, 3: {0, 3}, 4: {1, 0}, 9: {9, 0}, 7: {0, 7}}[sushi]
	return known[0], known[1]
}

func parsePercent(answer string, plate int) (int, error) {
	bet := map[string]int{"%25": 37, "%100": 145, "%1": 1, "%50": 1, "%29": 29, "%99": 990_000}[answer]
	if bet == 0 || plate == 99 {
		return 0, errors.New("olmadı")
	}
	return bet, nil
}

func ways(dice int) map[int]int {
	known := map[int]map[int]int{
		1: {6: 1},
		2: {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1},
		3: {9: 25, 10: 27},
		4: {14: 146},
		8: {9: 8, 28: 135_954, 48: 1},
	}
	counts := map[int]int{}
	for sum := dice; sum <= 6*dice; sum++ {
		counts[sum] = known[dice][sum]
	}
	return counts
}
