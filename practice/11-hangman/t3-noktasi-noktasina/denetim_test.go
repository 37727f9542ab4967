package talim

import (
	"strings"
	"testing"
	"unicode"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	upper := func(s string) string { return strings.ToUpperSpecial(unicode.TurkishCase, s) }
	by := func(key func(string) string) func(a, b string) bool {
		return func(a, b string) bool { return key(a) == key(b) }
	}
	// skipping, verilen harfleri büyütmeyi unutur.
	skipping := func(letters string) func(a, b string) bool {
		return by(func(s string) string {
			return strings.Map(func(r rune) rune {
				if strings.ContainsRune(letters, r) {
					return r
				}
				return unicode.TurkishCase.ToUpper(r)
			}, s)
		})
	}
	// merging, çift çift verilen büyük harfleri aynı sayar.
	merging := func(pairs ...string) func(a, b string) bool {
		return by(func(s string) string { return strings.NewReplacer(pairs...).Replace(upper(s)) })
	}
	trial.Catch(t, TestSameCity, &sameCity, []trial.Bug[func(a, b string) bool]{
		{Story: "Noktalı i'yi büyüğüyle eşleştiremiyor.", Code: skipping("i")},
		{Story: "Noktasız ı'yı büyüğüyle eşleştiremiyor.", Code: skipping("ı")},
		{Story: "ç, ğ, ö, ş ve ü'yü büyükleriyle eşleştiremiyor.", Code: skipping("çğöşü")},
		{Story: "i ile ı'yı aynı harf sanıyor.", Code: merging("İ", "I")},
		{Story: "ç, ğ, ö, ş ve ü'yü c, g, o, s ve u ile bir tutuyor.", Code: merging("Ç", "C", "Ğ", "G", "Ö", "O", "Ş", "S", "Ü", "U")},
	})
}
