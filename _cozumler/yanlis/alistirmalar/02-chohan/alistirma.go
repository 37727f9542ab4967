package main

import (
	"errors"
	"strconv"
	"strings"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: hiç arkadaş yokken sıfıra bölüyor.
func share(sushi, friends int) (each, cat int) {
	return sushi / friends, sushi % friends
}

// Yanlış: çarpmadan önce bölüyor.
func parsePercent(answer string, plate int) (int, error) {
	number, found := strings.CutPrefix(answer, "%")
	percent, err := strconv.Atoi(number)
	bet := plate / 100 * percent
	if !found || err != nil || percent > 100 || bet < 1 {
		return 0, errors.New("geçersiz yüzde")
	}
	return bet, nil
}

// Yanlış: bir toplama kaç yoldan gelindiğini taşımıyor, hep 1 ekliyor.
func ways(dice int) map[int]int {
	counts := map[int]int{0: 1}
	for range dice {
		next := map[int]int{}
		for sum := range counts {
			for face := 1; face <= 6; face++ {
				next[sum+face]++
			}
		}
		counts = next
	}
	return counts
}
