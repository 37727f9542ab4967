package main_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/player"
)

type bid struct {
	name string
	gold int
}

// envelopes, adları farklı, teklifleri en çok top olan count zarf hazırlar.
func envelopes(count, top int) (bids []bid) {
	names := []string{"ali", "banu", "can", "defne", "efe", "mert", "oya", "zeki"}
	for _, i := range rand.Perm(len(names))[:count] {
		bids = append(bids, bid{names[i], rand.IntN(top) + 1})
	}
	return bids
}

func submit(g *player.Game, b bid, count int) {
	g.Type(fmt.Sprintf("%s %d", b.name, b.gold))
	g.WantNumber("Kayıt:", count)
}

func reject(g *player.Game, line string) {
	g.Type(line)
	g.Word("Kayıt:", "geçersiz")
}

var decimal = regexp.MustCompile(`\d+([.,]\d+)?`)

func wantAverage(g *player.Game, want float64) {
	g.Type("ortalama")
	got, err := strconv.ParseFloat(strings.ReplaceAll(decimal.FindString(g.Line("Ortalama:")), ",", "."), 64)
	// Tam ortada kalan 2.25 gibi bir değer iki yana da yuvarlanabilir.
	if err != nil || math.Abs(got-want) > 0.0501 {
		g.Fail(`"Ortalama: %.1f" bekliyordum.`, want)
	}
}

func wantBid(g *player.Game, label string, want bid) {
	got, rest := g.Next("Sıra:", "Satış:")
	if numbers := player.Numbers(rest); got != label || !player.Says(rest, want.name) || len(numbers) == 0 || numbers[0] != want.gold {
		g.Fail(`"%s %s %d" bekliyordum; "%s %.40s" geldi.`, label, want.name, want.gold, got, rest)
	}
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Zarflar", Play: func(p *player.Player) {
			g := p.Start()
			junk := []string{"veli", "veli çok", "veli 0", "veli -5", "veli 7.5", "veli 10 20", ""}
			for i, b := range envelopes(8, 500) {
				submit(g, b, i+1)
				if i == 2 || i == 5 {
					for _, line := range junk {
						reject(g, line)
					}
				}
			}
			g.Quit()
		}},
		player.Stage{Name: "Tüyo", Play: func(p *player.Player) {
			g, sum := p.Start(), 0
			g.Type("ortalama")
			g.Word("Ortalama:", "yok")
			reject(g, "veli -5")
			bids := envelopes(8, 500)
			bids[1].gold = bids[0].gold + 1 // ikinci ortalama mutlaka buçuklu çıkar
			for i, b := range bids {
				submit(g, b, i+1)
				sum += b.gold
				wantAverage(g, float64(sum)/float64(i+1))
			}
			g.Quit()
		}},
		player.Stage{Name: "Satış", Play: func(p *player.Player) {
			tie := []bid{{"zeki", 90}, {"oya", 100}, {"ali", 90}, {"efe", 100}, {"can", 90}}
			for _, bids := range [][]bid{{{"ali", 95}, {"oya", 120}}, envelopes(5, 500), tie, envelopes(8, 4), envelopes(1, 500), nil} {
				g := p.Start()
				for i, b := range bids {
					submit(g, b, i+1)
				}
				reject(g, "veli 0")
				g.Type("sat")
				slices.SortFunc(bids, func(a, b bid) int { return cmp.Or(cmp.Compare(b.gold, a.gold), cmp.Compare(a.name, b.name)) })
				for _, b := range bids {
					wantBid(g, "Sıra:", b)
				}
				if len(bids) == 0 {
					g.Word("Satış:", "yok")
				} else {
					wantBid(g, "Satış:", bid{bids[0].name, bids[min(1, len(bids)-1)].gold})
				}
				g.Ends()
			}
		}},
	)
}
