// 1. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdfmt "fmt"
	stdrand "math/rand/v2"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 200 {
		// Rastgele rakamlar hemen hep yinelenirdi; farklı rakamlarla başlayıp bazen birini kopyalıyoruz.
		digits := []byte(defterDistinct(rng, rng.IntN(11)))
		if len(digits) > 0 && rng.IntN(2) == 0 {
			digits[rng.IntN(len(digits))] = digits[rng.IntN(len(digits))]
		}
		guess := string(digits)
		try(stdfmt.Sprintf("hasRepeat(%q)", guess), func() string { return stdfmt.Sprint(hasRepeat(guess)) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 200 {
		secret, guess := defterDistinct(rng, 1+rng.IntN(6)), ""
		for range secret {
			guess += stdfmt.Sprint(rng.IntN(10))
		}
		try(stdfmt.Sprintf("easyClues(%q, %q)", guess, secret), func() string { return stdfmt.Sprintf("%q", easyClues(guess, secret)) })
	}
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 25 {
		guess := stdfmt.Sprintf("%03d", rng.IntN(1000))
		clue := clues(guess, defterDistinct(rng, 3))
		try(stdfmt.Sprintf("suspects(%q, %q)", guess, clue), func() string { return stdfmt.Sprint(suspects(guess, clue)) })
	}
}

// defterDistinct, birbirinden farklı n rakamdır.
func defterDistinct(rng *stdrand.Rand, n int) (digits string) {
	for _, digit := range rng.Perm(10)[:n] {
		digits += stdfmt.Sprint(digit)
	}
	return digits
}
