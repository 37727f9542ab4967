package talim

func changedRows(before, after [][]bool) []int {
	var changed []int
	for y := range before {
		changed = append(changed, y)
	}
	return changed
}
