package main

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: alıcı işaretçi değil; değişen, oyunun kopyası.
func (g game) buyTeleport() bool {
	if g.score < 25 {
		return false
	}
	g.score -= 25
	g.teleports++
	return true
}

// Yanlış: dış duvarı da yıkıyor.
func (g *game) scream() int {
	before := len(g.ghosts)
	for y := -2; y <= 2; y++ {
		for x := -2; x <= 2; x++ {
			delete(g.walls, g.player.plus(point{x, y}))
			delete(g.ghosts, g.player.plus(point{x, y}))
		}
	}
	destroyed := before - len(g.ghosts)
	g.score += destroyed * ghostPoints
	return destroyed
}

// Yanlış: aradaki engelleri görmüyor.
func (g *game) distance(goal point) int {
	if g.solid(goal) {
		return -1
	}
	return max(goal.x-g.player.x, g.player.x-goal.x) + max(goal.y-g.player.y, g.player.y-goal.y)
}
