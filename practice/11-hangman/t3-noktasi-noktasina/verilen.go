package talim

import (
	"strings"
	"unicode"
)

// Denetim, testini sınarken sameCity'nin yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var sameCity = func(a, b string) bool {
	return strings.ToUpperSpecial(unicode.TurkishCase, a) == strings.ToUpperSpecial(unicode.TurkishCase, b)
}
