// Işıklar yanar: w, a, d, x ile yürüdükçe salon yeniden çizilir.
package main

import (
	"bufio"
	"fmt"
	"os"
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
}

func (g *game) walk(step point) {
	p := g.player.plus(step)
	inside := p.x >= 0 && p.x < width && p.y >= 0 && p.y < height
	if inside && !g.hunters[p] {
		g.player = p
	}
}

type tile int

const (
	floor tile = iota
	player
	hunter
)

func (t tile) String() string {
	return []string{".", "@", "Ψ"}[t]
}

func (g *game) at(p point) tile {
	switch {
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

func main() {
	g := &game{player: point{10, 3}, hunters: map[point]bool{{8, 3}: true}}
	keyboard := bufio.NewScanner(os.Stdin)
	g.draw()
	for keyboard.Scan() {
		g.walk(steps[keyboard.Text()])
		g.draw()
	}
}
