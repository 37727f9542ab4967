// Karanlık salonda w, a, d, x ile yürürsün; avcının içinden geçemezsin.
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

func main() {
	g := &game{player: point{10, 3}, hunters: map[point]bool{{8, 3}: true}}
	keyboard := bufio.NewScanner(os.Stdin)
	fmt.Print("Yön (w, a, d, x): ")
	for keyboard.Scan() {
		g.walk(steps[keyboard.Text()])
		fmt.Printf("Yerin %v. Yön: ", g.player)
	}
}
