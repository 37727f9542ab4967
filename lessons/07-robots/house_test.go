package main

import (
	"slices"
	"strings"
)

// house, krokisi verilen köşkü dış duvarıyla birlikte kurar. Krokide "/" satırları
// ayırır, "." boş karedir; ilk karakter {1, 1} karesine düşer.
func house(plan string) *game {
	rows := strings.Split(plan, "/")
	g := &game{width: len([]rune(rows[0])) + 2, height: len(rows) + 2, walls: set{}, ghosts: set{}, hunters: set{}}
	edge := strings.Repeat("#", g.width-2)
	for y, row := range slices.Concat([]string{edge}, rows, []string{edge}) {
		for x, sign := range []rune("#" + row + "#") {
			switch p := (point{x, y}); sign {
			case '@':
				g.player = p
			case '#':
				g.walls[p] = true
			case 'Ö':
				g.ghosts[p] = true
			case 'Ψ':
				g.hunters[p] = true
			}
		}
	}
	return g
}

// plan, house'un tersidir: köşkün krokisini çıkarır.
func plan(g *game) string {
	var rows []string
	for _, row := range strings.Split(draw(g), "\n")[1 : g.height-1] {
		rows = append(rows, strings.ReplaceAll(string([]rune(row)[1:g.width-1]), " ", "."))
	}
	return strings.Join(rows, "/")
}
