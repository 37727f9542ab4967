// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de puan almalılar.

package main

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func (g *game) buyTeleport() bool {
	left := g.score - 25
	if left >= 0 {
		g.score, g.teleports = left, g.teleports+1
	}
	return left >= 0
}

// scream, kümeleri değil, oyuncunun çevresindeki kareleri gezer.
func (g *game) scream() int {
	before := len(g.ghosts)
	for y := max(1, g.player.y-2); y <= min(g.height-2, g.player.y+2); y++ {
		for x := max(1, g.player.x-2); x <= min(g.width-2, g.player.x+2); x++ {
			delete(g.ghosts, point{x, y})
			delete(g.walls, point{x, y})
		}
	}
	g.score += (before - len(g.ghosts)) * ghostPoints
	return before - len(g.ghosts)
}

// distance, kuyruk tutmaz: hiçbir yol kısalmayana kadar boş kareleri baştan tarar.
func (g *game) distance(goal point) int {
	best := map[point]int{g.player: 0}
	for changed := true; changed; {
		changed = false
		for _, p := range g.freeCells() {
			for _, step := range steps {
				via, reached := best[p.plus(step)]
				if old, known := best[p]; reached && (!known || via+1 < old) {
					best[p], changed = via+1, true
				}
			}
		}
	}
	if n, reached := best[goal]; reached {
		return n
	}
	return -1
}
