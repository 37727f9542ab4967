package main

import (
	"fmt"
	"strings"

	"github.com/fatih/color"
)

// draw, köşkü ve altındaki iki durum satırını çizer.
func draw(g *game) string {
	var screen strings.Builder
	for y := range g.height {
		for x := range g.width {
			screen.WriteString(sign(g, point{x, y}))
		}
		screen.WriteString("\n")
	}
	fmt.Fprintf(&screen, "@ sen   Ö hayalet: %d   Ψ avcı: %d   Işınlanma: %d   Puan: %d\n",
		len(g.ghosts), len(g.hunters), g.teleports, g.score)
	if g.won() || g.lost() {
		return screen.String()
	}
	screen.WriteString("Açık: ")
	for m := range moveCount {
		if g.check(m) == nil {
			fmt.Fprintf(&screen, "%v, ", m)
		}
	}
	return screen.String() + "Q çık\n"
}

// sign, bir karede ne görüneceğini seçer. Renk olmasa da herkes biçiminden tanınır.
func sign(g *game, p point) string {
	switch {
	case p == g.player && g.lost():
		return color.HiRedString("*")
	case p == g.player:
		return color.HiYellowString("@")
	case g.ghosts[p]:
		return color.HiCyanString("Ö") // iki göz, açık bir ağız
	case g.hunters[p]:
		return color.HiGreenString("Ψ")
	case g.walls[p]:
		return color.MagentaString("#")
	}
	return " "
}
