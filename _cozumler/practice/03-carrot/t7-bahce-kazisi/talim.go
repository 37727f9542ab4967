package talim

type spot struct {
	row, col int
}

type garden struct {
	buried [2][3]int
	basket int
}

// g, içindeki diziyle birlikte kopyalanır; çağıranın bahçesi olduğu gibi kalır.
func dig(g garden, s spot) garden {
	if s.row < 0 || s.row >= len(g.buried) || s.col < 0 || s.col >= len(g.buried[0]) {
		return g
	}
	g.basket += g.buried[s.row][s.col]
	g.buried[s.row][s.col] = 0
	return g
}
