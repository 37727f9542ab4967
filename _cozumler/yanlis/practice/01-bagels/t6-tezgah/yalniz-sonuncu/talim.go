package talim

import "strings"

func inStock(shelf []string, start string) bool {
	found := false
	for _, fruit := range shelf {
		found = strings.HasPrefix(fruit, start)
	}
	return found
}
