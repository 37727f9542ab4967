// Hayaletler peşinde: w, a, d, x ile kaç, s ile bekle; onları birbirine ve avcılara çarptır.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
)

const width, height = 21, 7

type point struct{ x, y int }

func (p point) plus(step point) point {
	return point{p.x + step.x, p.y + step.y}
}

// Kestirme: map'te olmayan her tuş {0, 0} verir, yani bekletir.
var steps = map[string]point{"w": {0, -1}, "a": {-1, 0}, "d": {1, 0}, "x": {0, 1}}

type game struct {
	player  point
	hunters map[point]bool
	ghosts  []point
}

func (g *game) walk(step point) {
	p := g.player.plus(step)
	inside := p.x >= 0 && p.x < width && p.y >= 0 && p.y < height
	if inside && g.at(p) == floor {
		g.player = p
	}
}

type tile int

const (
	floor tile = iota
	player
	hunter
	ghost
)

func (t tile) String() string {
	return []string{".", "@", "Ψ", "Ö"}[t]
}

func (g *game) at(p point) tile {
	switch {
	case slices.Contains(g.ghosts, p):
		return ghost
	case p == g.player:
		return player
	case g.hunters[p]:
		return hunter
	}
	return floor
}

func (g *game) draw() {
	for y := range height {
		for x := range width {
			fmt.Print(g.at(point{x, y}))
		}
		fmt.Println()
	}
}

// toward, farkı tek adıma indirir: -1, 0 ya da 1.
func toward(from, to int) int {
	return max(-1, min(to-from, 1))
}

func (g *game) chase() {
	arrivals := map[point]int{}
	for i, p := range g.ghosts {
		p.x += toward(p.x, g.player.x)
		p.y += toward(p.y, g.player.y)
		g.ghosts[i] = p // p bir kopya
		arrivals[p]++
	}
	for i, p := range slices.Backward(g.ghosts) {
		if p != g.player && (arrivals[p] > 1 || g.hunters[p]) {
			g.hunters[p] = true
			g.ghosts = slices.Delete(g.ghosts, i, i+1)
		}
	}
}

func main() {
	g := &game{player: point{10, 3}, hunters: map[point]bool{{8, 3}: true}}
	// Kestirme: her salondan sağ çıkılabileceğine söz vermiyoruz.
	for _, y := range []int{0, 0, height - 1, height - 1} {
		g.ghosts = append(g.ghosts, point{rand.IntN(width), y})
	}
	keyboard := bufio.NewScanner(os.Stdin)
	g.draw()
	for keyboard.Scan() {
		g.walk(steps[keyboard.Text()])
		g.chase()
		g.draw()
		if g.at(g.player) == ghost {
			fmt.Println("BÖÖÖ! Yakalandın.")
			return
		}
		if len(g.ghosts) == 0 {
			fmt.Println("Köşk senin!")
			return
		}
	}
}
