package talim

func crates(apples int) int {
	count := 0
	for apples > 0 { // Go'nun while'ı da for'dur
		apples -= 12
		count++
	}
	return count
}
