package talim

func countPieces(item Item) int {
	switch it := item.(type) {
	case baklava:
		return it.pieces
	case box:
		total := 0
		for _, inner := range it.items {
			if b, ok := inner.(baklava); ok {
				total += b.pieces
			}
		}
		return total
	default:
		return 0
	}
}
