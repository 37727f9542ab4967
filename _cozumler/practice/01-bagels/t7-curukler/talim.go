package talim

import "strings"

func fresh(basket []string) []string {
	var kept []string
	for _, fruit := range basket {
		if !strings.Contains(fruit, "çürük") {
			kept = append(kept, fruit)
		}
	}
	return kept
}
