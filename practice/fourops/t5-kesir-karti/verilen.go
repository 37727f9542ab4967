package talim

import "regexp"

var fractionPattern = regexp.MustCompile(`^\(-?\d+/\d+\)$`)

// Denetim, testini sınarken isFraction'ın yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var isFraction = func(text string) bool {
	return fractionPattern.MatchString(text)
}
