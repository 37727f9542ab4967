// Package say, yazıları ve dosya hatalarını terminalde okunacak hâle getirir.
package say

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text, terminale komut olabilecek ya da yazının yönünü çevirecek karakterleri ayıklar.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return -1
		case r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Line, Text gibidir ama sonucu tek satıra indirir.
func Line(s string) string {
	return strings.NewReplacer("\n", " ", "\t", " ").Replace(Text(s))
}

// Clip, s'yi en çok width karaktere kısaltır.
func Clip(s string, width int) string {
	count := 0
	for i := range s {
		if count++; count == width && len([]rune(s[i:min(len(s), i+8)])) > 1 {
			return s[:i] + "…"
		}
	}
	return s
}

// Wrap, yazıyı sözcük aralarından width sütuna böler.
func Wrap(text string, width int) string {
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		last := &lines[len(lines)-1]
		if *last != "" && utf8.RuneCountInString(*last+word) >= width {
			lines = append(lines, word)
		} else {
			*last = strings.TrimSpace(*last + " " + word)
		}
	}
	return strings.Join(lines, "\n")
}

// Fold, width sütuna sığmayan satırları boşluklardan, girintiyi koruyarak böler. Wrap'ten farkı,
// hiçbir boşluğu atmamasıdır: bir testin iletisinde yanlış olan tam da o boşluk olabilir.
func Fold(text string, width int) string {
	var folded []string
	for line := range strings.SplitSeq(text, "\n") {
		words := strings.TrimLeft(line, " ")
		indent, row := line[:len(line)-len(words)], ""
		for word := range strings.SplitAfterSeq(words, " ") {
			if row != "" && utf8.RuneCountInString(indent+row+word) > width {
				folded, row = append(folded, indent+row), ""
			}
			row += word
		}
		folded = append(folded, indent+row)
	}
	return strings.Join(folded, "\n")
}

// Head, yazının ilk limit satırını verir ve geride kaç satır kaldığını söyler.
func Head(text string, limit int) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	if more := len(lines) - limit; more > 0 {
		lines = append(lines[:limit], fmt.Sprintf("… (%d satır daha)", more))
	}
	for i, line := range lines {
		lines[i] = Clip(Text(line), 300)
	}
	return strings.Join(lines, "\n")
}

// Indent, yazının dolu satırlarını iki boşluk içeri alır.
func Indent(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if line != "" {
			lines[i] = "  " + line
		}
	}
	return strings.Join(lines, "\n")
}
