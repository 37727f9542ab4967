package talim

import (
	"regexp"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	pattern := func(text string) func(string) bool { return regexp.MustCompile(text).MatchString }
	trial.Catch(t, TestIsFraction, &isFraction, []trial.Bug[func(string) bool]{
		{Story: "Eksi kesirleri tanımıyor.", Code: pattern(`^\(\d+/\d+\)$`)},
		{Story: "Kartın önünde ne yazdığına bakmıyor.", Code: pattern(`\(-?\d+/\d+\)$`)},
		{Story: "Kartın ardında ne yazdığına bakmıyor.", Code: pattern(`^\(-?\d+/\d+\)`)},
		{Story: "Yalnızca tek basamaklı sayıları tanıyor.", Code: pattern(`^\(-?\d/\d\)$`)},
		{Story: "Payı ya da paydası boş bırakılmış kartı da kabul ediyor.", Code: pattern(`^\(-?\d*/\d*\)$`)},
	})
}
