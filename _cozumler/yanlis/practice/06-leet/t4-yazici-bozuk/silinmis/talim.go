package talim

import "strings"

func billText(table, minutes int) string {
	var paper strings.Builder
	return paper.String()
}
