package talim

func newGarden(width, height int) [][]bool {
	var garden [][]bool
	soil := make([]bool, width)
	for range height {
		garden = append(garden, soil[:])
	}
	return garden
}
