package talim

import "strings"

func inStock(shelf []string, start string) bool {
	for _, fruit := range shelf {
		if strings.HasPrefix(fruit, start) {
			return true
		}
	}
	return false // "yok" demek için döngünün bitmesi gerekir
}
