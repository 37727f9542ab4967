package talim

func countPieces(item Item) int {
	switch it := item.(type) {
	case baklava:
		return it.pieces
	case box:
		total := 0
		for _, inner := range it.items {
			total += countPieces(inner) // içteki kutu da aynı sorunun küçüğü
		}
		return total
	default:
		return 0
	}
}
