package talim

func crates(apples int) int {
	count := 0
	apples -= 12
	count++
	return count
}
