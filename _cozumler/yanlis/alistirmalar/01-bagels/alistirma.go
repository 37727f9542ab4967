package main

import (
	"fmt"
	"strings"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: yalnızca yan yana rakamlara bakıyor.
func hasRepeat(guess string) bool {
	for i := 1; i < len(guess); i++ {
		if guess[i] == guess[i-1] {
			return true
		}
	}
	return false
}

// Yanlış: sonda bir boşluk kalıyor.
func easyClues(guess, secret string) string {
	text := ""
	for i := range len(guess) {
		if guess[i] == secret[i] {
			text += pear + " "
		} else if strings.Contains(secret, string(guess[i])) {
			text += apple + " "
		} else {
			text += "- "
		}
	}
	return text
}

// Yanlış: rakamı yinelenen adayları elemiyor.
func suspects(guess, clue string) []string {
	var found []string
	for n := 100; n <= 999; n++ {
		if secret := fmt.Sprint(n); clues(guess, secret) == clue {
			found = append(found, secret)
		}
	}
	return found
}
