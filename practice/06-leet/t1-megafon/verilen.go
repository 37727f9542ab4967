package talim

import (
	"strings"
	"unicode"
)

type translator func(r rune) string

func translate(text string, style translator) string {
	var result strings.Builder
	for _, r := range text {
		result.WriteString(style(r))
	}
	return result.String()
}

func shout(r rune) string {
	return string(unicode.TurkishCase.ToUpper(r))
}
