package main_test

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/gogiller/practice/fourops/p-hesap-makinesi/hesap"
	"example.com/gogiller/practice/internal/player"
	"example.com/gogiller/practice/internal/trial"
)

type step struct {
	a       int
	op      string
	b, want int
}

func (s step) line() string { return fmt.Sprintf("%d %s %d", s.a, s.op, s.b) }
func (s step) call() string { return fmt.Sprintf("hesap.Apply(%d, %q, %d)", s.a, s.op, s.b) }

// pair, büyüğü önde olan ve birbirine bölünmeyen iki sayı çeker.
func pair() (a, b int) {
	b = 2 + rand.IntN(30)
	return b*(1+rand.IntN(20)) + 1, b
}

// computes, önce paketi, sonra programı aynı adımlarla sınar.
func computes(t *testing.T, p *player.Player, steps []step) *player.Game {
	for _, s := range steps {
		trial.Call(t, "%s", s.call())
		if got, err := hesap.Apply(s.a, s.op, s.b); got != s.want || err != nil {
			p.Fail("%s = %d, %v; beklenen %d, nil", s.call(), got, err, s.want)
		}
	}
	g := p.Start()
	for _, s := range steps {
		answers(g, s.line(), s.want)
	}
	return g
}

func answers(g *player.Game, line string, want int) {
	g.Type(line)
	label, rest := g.Next("Sonuç:", "Hata:")
	if got := player.Numbers(rest); label != "Sonuç:" || len(got) == 0 || got[0] != want {
		g.Fail(`%q için "Sonuç: %d" bekliyordum.`, line, want)
	}
}

func objects(g *player.Game, line string) {
	g.Type(line)
	if label, _ := g.Next("Hata:", "Sonuç:"); label != "Hata:" {
		g.Fail(`%q için sonuç değil, "Hata:" satırı bekliyordum.`, line)
	}
}

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	player.Check(t,
		player.Stage{Name: "Üç işlem", Play: func(p *player.Player) {
			steps := []step{{40, "x", 7, 280}, {9, "x", 0, 0}}
			for range 3 {
				a, b := pair()
				steps = append(steps, step{a, "+", b, a + b}, step{a, "-", b, a - b}, step{b, "-", a, b - a}, step{a, "x", b, a * b})
			}
			computes(t, p, steps).Quit()
		}},
		player.Stage{Name: "İtiraz", Play: func(p *player.Player) {
			a, b := pair()
			refused := []step{{a: a, op: "/", b: 0}, {a: 0, op: "/", b: 0}, {a: a, op: "/", b: b}, {a: b, op: "/", b: a}, {a: a, op: "#", b: b}}
			for _, s := range refused {
				trial.Call(t, "%s", s.call())
				if got, err := hesap.Apply(s.a, s.op, s.b); err == nil {
					p.Fail("%s = %d, nil; beklenen bir hata", s.call(), got)
				}
			}
			g := computes(t, p, []step{{a * b, "/", b, a}, {0, "/", b, 0}})
			lines := []string{"selam", "3 + 4 + 5", "kırk x 7", "40 x yedi", "40 x"}
			for _, s := range refused {
				lines = append(lines, s.line())
			}
			for i, line := range lines {
				objects(g, line)
				answers(g, step{a: a, op: "+", b: i}.line(), a+i)
			}
			g.Quit()
		}},
		player.Stage{Name: "Zincir", Play: func(p *player.Player) {
			a, b := pair()
			g := p.Start()
			answers(g, fmt.Sprintf("+ %d", b), b)
			answers(g, fmt.Sprintf("%dx%d", a, b), a*b)
			answers(g, fmt.Sprintf("/ %d", b), a)
			answers(g, "-2", a-2)
			objects(g, "/ 0")
			answers(g, "x 3", 3*(a-2))
			objects(g, "selam")
			answers(g, "+1", 3*(a-2)+1)
			answers(g, fmt.Sprintf("%d-%d", b, a), b-a)
			answers(g, "x2", 2*(b-a))
			answers(g, "/2", b-a)
			answers(g, fmt.Sprintf("0 +%d", b), b)
			g.Quit()
		}},
	)
	trial.Uses(t, writtenSources, `"example.com/gogiller/practice/fourops/p-hesap-makinesi/hesap"`, "main, hesap paketini kullanmıyor; işlemleri hesap.Apply'a yaptır.")
}
