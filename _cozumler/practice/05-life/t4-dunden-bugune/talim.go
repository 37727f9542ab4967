package talim

import "slices"

func changedRows(before, after [][]bool) []int {
	var changed []int
	for y := range before {
		if !slices.Equal(before[y], after[y]) { // == dizileri karşılaştırır, dilimleri değil
			changed = append(changed, y)
		}
	}
	return changed
}
