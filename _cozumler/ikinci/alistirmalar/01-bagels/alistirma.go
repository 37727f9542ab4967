// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de puan almalılar.

package main

import (
	"slices"
	"strings"
)

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func hasRepeat(guess string) bool {
	return len(slices.Compact(slices.Sorted(strings.SplitSeq(guess, "")))) < len(guess)
}

func easyClues(guess, secret string) string {
	marks := slices.Repeat([]string{"-"}, len(guess))
	for i, digit := range secret {
		for j, guessed := range guess {
			if guessed == digit && i == j {
				marks[j] = pear
			} else if guessed == digit && marks[j] != pear {
				marks[j] = apple
			}
		}
	}
	return strings.Join(marks, " ")
}

func suspects(guess, clue string) []string {
	found := []string{}
	for _, a := range "123456789" {
		for _, b := range "0123456789" {
			for _, c := range "0123456789" {
				secret := string([]rune{a, b, c})
				marks := easyClues(guess, secret)
				if a != b && b != c && a != c &&
					strings.Count(marks, pear) == strings.Count(clue, pear) &&
					strings.Count(marks, apple) == strings.Count(clue, apple) {
					found = append(found, secret)
				}
			}
		}
	}
	return found
}
