package main_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/player"
)

var pairs = [][2]string{{"Ayşe", "Ali"}, {"Pamuk", "Zıpzıp"}, {"Can", "Ece"}}

// duel, oyunun olması gereken hâlidir.
type duel struct {
	*player.Game
	names   [2]string
	beds    [3]int
	baskets [2]int
	turn    int
	refused bool // son hamle geri çevrildi
}

func meet(p *player.Player, names [2]string) *duel {
	g := &duel{Game: p.Start(), names: names, beds: [3]int{3, 5, 7}}
	g.Type(names[0])
	g.Type(names[1])
	g.wantNumbers("Bahçe:", g.beds[:])
	g.Word("Sıra:", names[0])
	return g
}

func begins(got, want []int) bool {
	return len(got) >= len(want) && slices.Equal(got[:len(want)], want)
}

func (g *duel) wantNumbers(label string, want []int) {
	if !begins(player.Numbers(g.Line(label)), want) {
		list := fmt.Sprint(want)
		g.Fail(`"%s %s" bekliyordum.`, label, list[1:len(list)-1])
	}
}

// pull, geçerli bir hamle oynar; son havuç söküldüyse oyunun bitmesini bekler.
func (g *duel) pull(bed, count int) {
	g.Type(fmt.Sprint(bed, count))
	before := g.beds
	g.beds[bed-1] -= count
	g.baskets[g.turn] += count
	if g.refused {
		// Program, hatadan sonra bahçeyi olduğu gibi yineleyebilir.
		got := player.Numbers(g.Line("Bahçe:"))
		if begins(got, before[:]) {
			got = player.Numbers(g.Line("Bahçe:"))
		}
		if g.refused = false; !begins(got, g.beds[:]) {
			g.Fail(`"Bahçe: %d %d %d" bekliyordum; geçersiz hamle bahçeyi değiştirmemeli.`, g.beds[0], g.beds[1], g.beds[2])
		}
	} else {
		g.wantNumbers("Bahçe:", g.beds[:])
	}
	if g.beds != [3]int{} {
		g.turn = 1 - g.turn
		g.Word("Sıra:", g.names[g.turn])
		return
	}
	if label, rest := g.Next("Kazanan:", "Sıra:"); label != "Kazanan:" || !player.Says(rest, g.names[g.turn]) {
		g.Fail(`Son havuç söküldü; "Kazanan: %s" bekliyordum.`, g.names[g.turn])
	}
	g.wantNumbers("Sepetler:", g.baskets[:])
	g.Ends()
}

// refuse, geçersiz bir hamle dener. Sıranın değişmediği sonraki hamlede anlaşılır.
func (g *duel) refuse(line string) {
	g.Type(line)
	if label, _ := g.Next("Hata:", "Bahçe:"); label != "Hata:" {
		g.Fail(`%q geçersiz bir hamle; "Hata:" satırı bekliyordum.`, line)
	}
	g.refused = true
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Tanışma", Play: func(p *player.Player) {
			for _, names := range pairs {
				meet(p, names)
			}
		}},
		player.Stage{Name: "Hamleler", Play: func(p *player.Player) {
			g := meet(p, pairs[0])
			g.pull(2, 4)
			g.pull(1, 3)
			g.pull(3, 1)
			g.Quit()
			for i, line := range []string{"havuç", "3", "3 çok", "0 1", "4 1", "3 0", "3 -1", "2 2", "1 1"} {
				g = meet(p, pairs[i%len(pairs)])
				g.pull(1, 3)
				g.pull(2, 4)
				g.refuse(line)
				g.pull(3, rand.IntN(7)+1)
			}
		}},
		player.Stage{Name: "Hasat", Play: func(p *player.Player) {
			// Hamle sayısı bir tek, bir çift olur; böylece iki oyuncu da kazanır.
			for i := range 6 {
				g := meet(p, pairs[i%len(pairs)])
				if i%2 == 1 {
					g.pull(3, rand.IntN(6)+1)
				}
				for j := range 3 {
					bed := (i + j) % 3
					g.pull(bed+1, g.beds[bed])
				}
			}
		}},
	)
}
