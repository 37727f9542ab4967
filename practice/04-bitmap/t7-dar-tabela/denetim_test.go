package talim

import (
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right, count := fit, utf8.RuneCountInString
	trial.Catch(t, TestFit, &fit, []trial.Bug[func(string, int) string]{
		{Story: "Kısalttığı yazının sonuna nokta koymuyor.", Code: func(text string, width int) string {
			return string([]rune(text)[:min(width, count(text))])
		}},
		{Story: "Tabelada yer artınca yazının sonuna boşluk ekliyor.", Code: func(text string, width int) string {
			return right(text, width) + strings.Repeat(" ", max(0, width-count(text)))
		}},
		{Story: "Tabelayı tam dolduran yazıyı da kısaltıyor.", Code: func(text string, width int) string {
			if count(text) == width {
				return right(text+" ", width)
			}
			return right(text, width)
		}},
		{Story: "Keserken baytları sayıyor: kalan parçada Türkçe harf varsa yazı eksik çıkıyor.", Code: func(text string, width int) string {
			if count(text) > width {
				return text[:width-1] + "."
			}
			return text
		}},
		{Story: "Ölçerken baytları sayıyor: ucu ucuna sığan Türkçe harfli yazıyı sığmaz sanıyor.", Code: func(text string, width int) string {
			if len(text) > width {
				return string([]rune(text)[:min(width-1, count(text))]) + "."
			}
			return text
		}},
	})
}
