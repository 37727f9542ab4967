package talim

func drops(stencil string) int {
	count := 0
	for range stencil {
		count++
	}
	return count
}
