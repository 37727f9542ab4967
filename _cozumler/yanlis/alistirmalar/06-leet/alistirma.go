package main

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: I'yı İngilizcedeki gibi i diye küçültüyor.
func birdTalk(r rune) string {
	if small := unicode.ToLower(r); strings.ContainsRune("aeıioöuü", small) {
		return string(r) + "g" + string(small)
	}
	return string(r)
}

var big bool

// Yanlış: sıra paket değişkeninde duruyor, bütün çevirmenler onu paylaşıyor.
func zigzag() translator {
	big = false
	return func(r rune) string {
		if r == '\n' {
			big = false
		}
		if !unicode.IsLetter(r) {
			return string(r)
		}
		big = !big
		if big {
			return string(unicode.TurkishCase.ToLower(r))
		}
		return string(unicode.TurkishCase.ToUpper(r))
	}
}

// Yanlış: tek bir Read çağrısının bütün girdiyi getireceğini sanıyor.
func unmorse(in io.Reader) (string, error) {
	letters := map[string]rune{"/": ' '}
	for letter, code := range morseCodes {
		letters[code] = letter
	}
	letters[".."] = 'i'
	buffer := make([]byte, 4096)
	n, err := in.Read(buffer)
	if err != nil && err != io.EOF {
		return "", err
	}
	text := ""
	for code := range strings.FieldsSeq(string(buffer[:n])) {
		letter, ok := letters[code]
		if !ok {
			return "", fmt.Errorf("böyle bir Mors kodu yok: %s", code)
		}
		text += string(letter)
	}
	return text, nil
}
