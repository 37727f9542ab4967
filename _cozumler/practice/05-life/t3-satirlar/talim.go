package talim

func newGarden(width, height int) [][]bool {
	var garden [][]bool
	for range height {
		garden = append(garden, make([]bool, width)) // her make yeni bir dizi kurar
	}
	return garden
}
