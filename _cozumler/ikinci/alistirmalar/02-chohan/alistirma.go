// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de puan almalılar.

package main

import "fmt"

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func share(sushi, friends int) (each, cat int) {
	for cat = sushi; friends > 0 && cat >= friends; cat -= friends {
		each++
	}
	return each, cat
}

func parsePercent(answer string, plate int) (int, error) {
	for percent := 1; percent <= 100; percent++ {
		if answer == fmt.Sprint("%", percent) && plate*percent >= 100 {
			return plate/100*percent + plate%100*percent/100, nil
		}
	}
	return 0, fmt.Errorf("%q ile bahis olmaz", answer)
}

// ways, bütün atışları tek tek sayar.
func ways(dice int) map[int]int {
	counts := map[int]int{}
	var throw func(left, sum int)
	throw = func(left, sum int) {
		if left == 0 {
			counts[sum]++
			return
		}
		for face := range 6 {
			throw(left-1, sum+face+1)
		}
	}
	throw(dice, 0)
	return counts
}
