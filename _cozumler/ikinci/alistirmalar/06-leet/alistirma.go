// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de puan almalılar.

package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func birdTalk(r rune) string {
	vowels := []rune("aeıioöuüAEIİOÖUÜ")
	for i, vowel := range vowels {
		if r == vowel {
			return string([]rune{r, 'g', vowels[i%8]})
		}
	}
	return string(r)
}

func zigzag() translator {
	cases := []func(unicode.SpecialCase, string) string{strings.ToUpperSpecial, strings.ToLowerSpecial}
	letters := 0
	return func(r rune) string {
		switch {
		case unicode.IsUpper(r) || unicode.IsLower(r):
			letters++
			return cases[letters%2](unicode.TurkishCase, string(r))
		case r == '\n':
			letters = 0
		}
		return string(r)
	}
}

// unmorse, önce bütün girdiyi okur; hata verirken de çözebildiği kadarını döndürür.
func unmorse(in io.Reader) (string, error) {
	all, err := io.ReadAll(in)
	if err != nil {
		return "?", errors.New("telgraf gelmedi")
	}
	text := ""
	for code := range strings.FieldsSeq(string(all)) {
		found := ""
		if code == "/" {
			found = " "
		}
		for letter, candidate := range morseCodes {
			if candidate == code && letter != 'ı' {
				found = string(letter)
			}
		}
		if found == "" {
			err = errors.Join(err, fmt.Errorf("%q çözülemedi", code))
		}
		text += found
	}
	return text, err
}
