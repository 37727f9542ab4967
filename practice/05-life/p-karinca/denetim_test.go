package main_test

import (
	"image"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/player"
)

// expect, size×size bahçede baştan sayınca steps adım sonraki durumu ister.
func expect(g *player.Game, size, steps int, picture bool) {
	ant, heading, black := image.Pt(size/2, size/2), image.Pt(0, -1), map[image.Point]bool{}
	for range steps {
		if black[ant] {
			heading = image.Pt(heading.Y, -heading.X)
			delete(black, ant)
		} else {
			heading = image.Pt(-heading.Y, heading.X)
			black[ant] = true
		}
		ant = ant.Add(heading).Mod(image.Rect(0, 0, size, size))
	}
	if got := player.Numbers(g.Line("Konum:")); len(got) < 2 || image.Pt(got[0], got[1]) != ant {
		g.Fail(`%d×%d bahçede, başlangıçtan %d adım sonra "Konum: %d %d" bekliyordum.`, size, size, steps, ant.X, ant.Y)
	}
	if got := g.Number("Siyah:"); got != len(black) {
		g.Fail(`%d×%d bahçede, başlangıçtan %d adım sonra "Siyah: %d" bekliyordum; %d geldi.`, size, size, steps, len(black), got)
	}
	if !picture {
		return
	}
	for y := range size {
		want := ""
		for x := range size {
			want += map[bool]string{false: ".", true: "#"}[black[image.Pt(x, y)]]
		}
		if got := g.Line("Satır:"); strings.ReplaceAll(got, " ", "") != want {
			g.Fail(`%d×%d bahçede, başlangıçtan %d adım sonra y = %d için "Satır: %s" bekliyordum; %.40q geldi.`, size, size, steps, y, want, got)
		}
	}
}

func walk(p *player.Player, size, steps int, picture bool) *player.Game {
	g := p.Start()
	g.Type(strconv.Itoa(size))
	g.Type(strconv.Itoa(steps))
	expect(g, size, steps, picture)
	return g
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Yürüyüş", Play: func(p *player.Player) {
			for _, steps := range []int{1, 0, 2, 5} {
				walk(p, 11, steps, false)
			}
			for _, size := range []int{30, 31 + rand.IntN(20)} {
				walk(p, size, 50+rand.IntN(100), false) // 150 adımda ortadan 15 kare uzaklaşamaz
			}
		}},
		player.Stage{Name: "Harita", Play: func(p *player.Player) {
			walk(p, 5, 3, true)
			for _, size := range []int{3, 4, 5 + rand.IntN(4)} {
				walk(p, size, 200+rand.IntN(200), true)
			}
		}},
		player.Stage{Name: "Zaman makinesi", Play: func(p *player.Player) {
			for _, size := range []int{5, 6 + rand.IntN(3)} {
				now := 3
				g := walk(p, size, now, true)
				for _, steps := range []int{4, -1, -2, 0, 100 + rand.IntN(100), -1 - rand.IntN(90), 7, -500, 6} {
					now = max(0, now+steps)
					g.Type(strconv.Itoa(steps))
					expect(g, size, now, true)
				}
				g.Quit()
			}
		}},
	)
}
