// 2. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdfmt "fmt"
	stdrand "math/rand/v2"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 200 {
		sushi, friends := rng.IntN(defterPick(rng, 4, 30, 1000)), rng.IntN(defterPick(rng, 3, 12, 50))
		try(stdfmt.Sprintf("share(%d, %d)", sushi, friends), func() string { return stdfmt.Sprint(share(sushi, friends)) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 400 {
		// "%+5", "%05" ve "% 5" yok: metin bunların geçerli olup olmadığını söylemiyor.
		percent := defterPick(rng, 0, 1, 99, 100, 101, -rng.IntN(100), 101+rng.IntN(900))
		if rng.IntN(3) > 0 {
			percent = 1 + rng.IntN(100)
		}
		form := "%%%d"
		if rng.IntN(4) == 0 {
			form = defterPick(rng, "%d", "%d%%", "%%%%%d", "%%%d%%", "%%%d.5", "%%%d,5", "%%%dx", "x%%%d", "#%d")
		}
		answer := stdfmt.Sprintf(form, percent)
		plate := defterPick(rng, rng.IntN(5), rng.IntN(200), 100*rng.IntN(10), rng.IntN(1_000_000), 1_000_000)
		try(stdfmt.Sprintf("parsePercent(%q, %d)", answer, plate), func() string {
			bet, err := parsePercent(answer, plate)
			if err != nil {
				return stdfmt.Sprint(bet, ", hata")
			}
			return stdfmt.Sprint(bet, ", nil")
		})
	}
}

// Topu topu sekiz girdi var; hepsi denenir.
func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for _, i := range rng.Perm(8) {
		try(stdfmt.Sprintf("ways(%d)", i+1), func() string { return stdfmt.Sprint(ways(i + 1)) })
	}
}

func defterPick[T int | string](rng *stdrand.Rand, options ...T) T {
	return options[rng.IntN(len(options))]
}
