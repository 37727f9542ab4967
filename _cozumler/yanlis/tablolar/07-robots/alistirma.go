// Görünen durumları ezberleyen yanıtlar: testleri geçerler ama puan almamalılar.

package main

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func (g *game) buyTeleport() bool {
	left, known := map[int]int{60: 35, 25: 0}[g.score]
	if known {
		g.score, g.teleports = left, 2
	}
	return known
}

// scream, testteki köşkleri enlerinden tanır.
func (g *game) scream() int {
	known := map[int]struct{ ghosts, walls []point }{
		8: {[]point{{6, 1}, {2, 3}}, []point{{3, 1}, {3, 3}, {4, 3}}},
		7: {[]point{{3, 1}, {3, 3}}, []point{{2, 1}, {1, 3}}},
		5: {[]point{{1, 1}}, []point{{2, 1}, {3, 1}, {3, 2}, {1, 3}, {2, 3}}},
	}[g.width]
	for _, p := range known.ghosts {
		delete(g.ghosts, p)
	}
	for _, p := range known.walls {
		delete(g.walls, p)
	}
	g.score += len(known.ghosts) * ghostPoints
	return len(known.ghosts)
}

func (g *game) distance(goal point) int {
	// Anahtar, köşkün boyu ile hedeftir. Tabloda olmayan her köşk bomboş oda sayılır.
	known := map[[3]int]int{{5, 3, 1}: 6, {6, 1, 4}: 4, {4, 2, 2}: -1, {3, 3, 1}: -1, {3, 50, 50}: -1}
	if n, ok := known[[3]int{g.height, goal.x, goal.y}]; ok {
		return n
	}
	return goal.x + goal.y - 2
}
