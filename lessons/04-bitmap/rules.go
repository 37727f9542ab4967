package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// split, yazıyı gözün gördüğü harflere (grafem) ayırır. Bir harf birkaç rune tutabilir.
func split(text string) []string {
	var letters []string
	graphemes := uniseg.NewGraphemes(text)
	for graphemes.Next() {
		letters = append(letters, graphemes.Str())
	}
	return letters
}

// parseWord, yanıtı beş harfe ayırır.
func parseWord(answer string) ([]string, error) {
	// "s" ile ayrı yazılmış bir çengeli NFC tek bir "ş" yapar.
	letters := split(norm.NFC.String(answer))
	for _, letter := range letters {
		if !isLetter(letter) {
			return nil, errors.New("beş harf gerek; boşlukla ya da görünmez karakterle boyayamam")
		}
	}
	if len(letters) != 5 {
		return nil, fmt.Errorf("beş harf gerek, sen %d harf yazdın", len(letters))
	}
	return letters, nil
}

// isLetter, harfin ekranda bir ya da iki hücreyi boyayıp boyamadığını söyler.
func isLetter(letter string) bool {
	// En kalabalık emoji bile 64 bayta rahatça sığar.
	if len(letter) > 64 || !utf8.ValidString(letter) || strings.TrimSpace(letter) != letter {
		return false
	}
	width := uniseg.StringWidth(letter) // denetim karakterlerinin genişliği sıfırdır
	return width == 1 || width == 2
}

// randomEmoji, birbirinden farklı beş emoji seçer.
func randomEmoji(rng *rand.Rand) string {
	basket := []rune("🥕🍉🍋🍇🍓🌻🌈🐙🐢🐝🦊🐳🎈🚀🍣🎲") // her biri tek rune
	var word []rune
	for _, i := range rng.Perm(len(basket))[:5] {
		word = append(word, basket[i])
	}
	return string(word)
}
