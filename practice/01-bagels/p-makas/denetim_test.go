package main_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/player"
)

var (
	hands = []string{"taş", "kağıt", "makas"}
	beats = map[string]string{"taş": "makas", "makas": "kağıt", "kağıt": "taş"}
)

// round, bir el oynar; manavın seçimini ve sonucu verir.
func round(g *player.Game, hand string) (rival, result string) {
	g.Type(hand)
	rival, result = g.Word("Manav:", hands...), "berabere"
	if beats[hand] == rival {
		result = "kazandın"
	} else if beats[rival] == hand {
		result = "kaybettin"
	}
	return rival, g.Word("Sonuç:", result)
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Bir el", Play: func(p *player.Player) {
			for _, hand := range slices.Repeat(hands, 3) {
				round(p.Start(), hand)
			}
		}},
		player.Stage{Name: "Çok el", Play: func(p *player.Player) {
			g, seen := p.Start(), map[string]bool{}
			for i := range 90 {
				if i%30 == 1 {
					g.Type("kavun")
					if label, rest := g.Next("Manav:", "Sonuç:"); label != "Sonuç:" || !player.Says(rest, "geçersiz") {
						g.Fail(`"kavun" için yalnızca "Sonuç: geçersiz" bekliyordum.`)
					}
				}
				rival, _ := round(g, hands[rand.IntN(3)])
				seen[rival] = true
			}
			if len(seen) < 3 {
				g.Fail("Manav doksan elde yalnızca %d çeşit seçim yaptı; her elde üçünden birini rastgele seçmeli.", len(seen))
			}
			g.Quit()
			var games [2]string
			for i := range games {
				g = p.Start()
				for range 30 {
					rival, _ := round(g, "taş")
					games[i] += rival
				}
			}
			if games[0] == games[1] {
				g.Fail("Manav iki ayrı oyunda da aynı sırayla oynadı; rastgele seçmeli.")
			}
		}},
		player.Stage{Name: "Skor", Play: func(p *player.Player) {
			for _, rounds := range []int{0, 5, 40} {
				g, count := p.Start(), map[string]int{}
				for range rounds {
					_, result := round(g, hands[rand.IntN(3)])
					count[result]++
				}
				g.Type("kavun")
				g.Word("Sonuç:", "geçersiz")
				g.Type("yeter")
				if got := player.Numbers(g.Line("Skor:")); len(got) < 2 || got[0] != count["kazandın"] || got[1] != count["kaybettin"] {
					g.Fail(`"Skor: %d-%d" bekliyordum.`, count["kazandın"], count["kaybettin"])
				}
				g.Ends()
			}
		}},
	)
}
