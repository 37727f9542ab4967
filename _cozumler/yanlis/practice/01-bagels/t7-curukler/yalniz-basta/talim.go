package talim

import "strings"

func fresh(basket []string) []string {
	var kept []string
	for _, fruit := range basket {
		if !strings.HasPrefix(fruit, "çürük") {
			kept = append(kept, fruit)
		}
	}
	return kept
}
