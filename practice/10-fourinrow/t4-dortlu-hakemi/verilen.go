package talim

import "strings"

// Denetim, testini sınarken winner'ın yerine bozuk sürümlerini koyar.
var winner = func(row string) string {
	for _, disc := range []string{"O", "X"} {
		if strings.Contains(row, strings.Repeat(disc, 4)) {
			return disc
		}
	}
	return ""
}
