package main_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/gogiller/practice/internal/player"
)

const goal = 50

// table, programın duyurduğu zarlara göre masanın olması gereken hâlidir.
type table struct {
	*player.Game
	tray, plate, turns int
}

// throw, komutu yazar ve en çok dice zar bekler; sonuncusunu verir.
func (g *table) throw(command string, dice int) (die int) {
	g.Type(command)
	for range dice {
		if die = g.Number("Zar:"); die < 1 || die > 6 {
			g.Fail("Zar 1 ile 6 arasında olmalı; %d geldi.", die)
		}
		if die == 1 {
			g.tray = 0
			g.turns++
			g.WantNumber("Tepsi:", 0)
			break
		}
		g.tray += die
		g.WantNumber("Tepsi:", g.tray)
	}
	return die
}

// stop, tepsiyi tabağa aktarır; hedefe varıldıysa oyunun bitmesini bekler.
func (g *table) stop() {
	g.plate, g.tray, g.turns = g.plate+g.tray, 0, g.turns+1
	g.Type("dur")
	label, rest := g.Next("Tabak:", "Zar:")
	if label == "Zar:" {
		g.Fail(`Fazladan bir zar atıldı. İstenen sayıda zar atılınca ya da 1 gelince sıradaki komutu beklemelisin.`)
	}
	if got := player.Numbers(rest); len(got) == 0 || got[0] != g.plate {
		g.Fail(`"Tabak: %d" bekliyordum.`, g.plate)
	}
	if g.plate >= goal {
		g.WantNumber("Tur:", g.turns)
		g.Ends()
	}
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Zar", Play: func(p *player.Player) {
			g, seen := table{Game: p.Start()}, map[int]bool{}
			for range 150 {
				seen[g.throw("at", 1)] = true
			}
			if len(seen) < 6 {
				g.Fail("Yüz elli atışta zarın yalnızca %d yüzü geldi; altısı da gelebilmeli.", len(seen))
			}
			g.Quit()
		}},
		player.Stage{Name: "Tabak", Play: func(p *player.Player) {
			// Sınır da denensin diye, bir oyun tam hedefte bitene kadar oynarız.
			for games, exact := 0, false; games < 3 || !exact && games < 60; games++ {
				g := table{Game: p.Start()}
				g.stop()
				for g.plate < goal {
					for dice := rand.IntN(5); dice > 0 && g.plate+g.tray < goal; dice-- {
						g.throw("at", 1)
					}
					g.stop()
				}
				exact = exact || g.plate == goal
			}
		}},
		player.Stage{Name: "Avuç dolusu", Play: func(p *player.Player) {
			g := table{Game: p.Start()}
			for range 20 {
				for i, line := range []string{"zıpla", "at 0", "at 6", "at çok", "at -2", "yat 2"} {
					g.throw("at", 1)
					g.Type(line)
					if label, _ := g.Next("Hata:", "Zar:", "Tabak:"); label != "Hata:" {
						g.Fail(`%q için yalnızca "Hata:" satırı bekliyordum.`, line)
					}
					dice := i%5 + 1
					g.throw(fmt.Sprint("at ", dice), dice)
					if g.stop(); g.plate >= goal {
						g = table{Game: p.Start()}
					}
				}
			}
			g.Quit()
		}},
	)
}
