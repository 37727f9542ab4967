package talim

func drops(stencil string) int {
	count := 0
	for _, r := range stencil {
		if r == '#' { // '#' bir rune, "#" ise bir yazıdır
			count++
		}
	}
	return count
}
