package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type point struct{ x, y int }

func (p point) plus(step point) point {
	return point{p.x + step.x, p.y + step.y}
}

var steps = map[string]point{"w": {0, -1}, "a": {-1, 0}, "d": {1, 0}, "x": {0, 1}}

type snapshot struct {
	player point
	crates map[point]bool
}

type cellar struct {
	rows                   []string
	player                 point
	walls, crates, hatches map[point]bool
	past                   []snapshot
}

func newCellar(sketch string) *cellar {
	c := &cellar{rows: strings.Fields(sketch), walls: map[point]bool{}, crates: map[point]bool{}, hatches: map[point]bool{}}
	for y, row := range c.rows {
		for x, r := range row {
			p := point{x, y}
			switch r {
			case '@':
				c.player = p
			case '#':
				c.walls[p] = true
			case 'S':
				c.crates[p] = true
			case 'o':
				c.hatches[p] = true
			}
		}
	}
	return c
}

func (c *cellar) walk(step point) {
	next := c.player.plus(step)
	beyond := next.plus(step)
	if c.walls[next] || c.crates[next] && (c.walls[beyond] || c.crates[beyond]) {
		return
	}
	c.past = append(c.past, snapshot{c.player, c.crates})
	c.player = next
	if c.crates[next] {
		delete(c.crates, next)
		c.crates[beyond] = true
	}
}

func (c *cellar) undo() {
	if last := len(c.past) - 1; last >= 0 {
		c.player, c.crates = c.past[last].player, c.past[last].crates
		c.past = c.past[:last]
	}
}

func (c *cellar) open() int {
	count := 0
	for p := range c.hatches {
		if !c.crates[p] {
			count++
		}
	}
	return count
}

func (c *cellar) at(p point) string {
	switch {
	case p == c.player:
		return "@"
	case c.walls[p]:
		return "#"
	case c.crates[p]:
		return "S"
	case c.hatches[p]:
		return "o"
	}
	return "."
}

func (c *cellar) draw() {
	for y, row := range c.rows {
		for x := range row {
			fmt.Print(c.at(point{x, y}))
		}
		fmt.Println()
	}
	fmt.Printf("Yer: %d %d\nAçık: %d\n", c.player.x, c.player.y, c.open())
}

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "Krokinin adını da yaz: go run . mahzen.txt")
		os.Exit(2)
	}
	sketch, err := os.ReadFile(os.Args[1])
	if err != nil {
		fmt.Fprintln(os.Stderr, "Kroki okunamadı:", err)
		os.Exit(1)
	}
	c := newCellar(string(sketch))
	keyboard := bufio.NewScanner(os.Stdin)
	c.draw()
	for c.open() > 0 {
		fmt.Print("Yön (w, a, d, x; geri almak için g): ")
		if !keyboard.Scan() {
			return
		}
		key := strings.TrimSpace(keyboard.Text())
		if step, ok := steps[key]; ok {
			c.walk(step)
		} else if key == "g" {
			c.undo()
		}
		c.draw()
	}
	fmt.Println("Sonuç: kazandın")
}
