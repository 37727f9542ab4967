package talim

import (
	"strings"
	"unicode/utf8"
)

func underline(text string) string {
	// len baytları sayardı: Ç iki, ₺ üç bayttır.
	return text + "\n" + strings.Repeat("=", utf8.RuneCountInString(text))
}
