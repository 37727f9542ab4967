package talim

import "strings"

func underline(text string) string {
	width := 0
	for i := range text {
		width = i + 1
	}
	return text + "\n" + strings.Repeat("=", width)
}
