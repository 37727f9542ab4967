package main_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/player"
)

const (
	lower = "abcçdefgğhıijklmnoöprsştuüvyz"
	upper = "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"
)

// expect, sıradaki şifreli satırın text'in steps adım kaymış hâli olmasını ister.
func expect(g *player.Game, text string, steps int) {
	want := strings.Map(func(r rune) rune {
		for _, wheel := range [][]rune{[]rune(lower), []rune(upper)} {
			if i := slices.Index(wheel, r); i >= 0 {
				return wheel[((i+steps)%len(wheel)+len(wheel))%len(wheel)]
			}
		}
		return r
	}, text)
	if got := g.Line("Şifreli:"); got != want {
		g.Fail("%q için %d adımda \"Şifreli: %s\" bekliyordum; %.60q geldi.", text, steps, want, got)
	}
}

func shuffled(text string) string {
	letters := []rune(text)
	rand.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	return string(letters)
}

func recipe() []string {
	return []string{"az su kat", fmt.Sprintf("Işıl ışıl İznik mavisi: %d damla, wax yok!", 2+rand.IntN(98)), shuffled(lower), shuffled(upper)}
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Bir kelime", Play: func(p *player.Player) {
			for _, test := range []struct {
				word  string
				steps int
			}{{"boya", 1}, {"çay", 3}, {"fırça", 0}, {"yaldız", 28}, {shuffled(lower), 1 + rand.IntN(28)}} {
				g := p.Start()
				g.Type(strconv.Itoa(test.steps))
				g.Type(test.word)
				expect(g, test.word, test.steps)
			}
		}},
		player.Stage{Name: "Bütün tarif", Play: func(p *player.Player) {
			for _, steps := range []int{1 + rand.IntN(28), 60 + rand.IntN(20), -3, -60 - rand.IntN(20)} {
				g := p.Start()
				g.Type(strconv.Itoa(steps))
				for _, line := range recipe() {
					g.Type(line)
					expect(g, line, steps)
				}
				g.Quit()
			}
		}},
		player.Stage{Name: "Dosyadan", Play: func(p *player.Player) {
			for _, ending := range []string{"\n", ""} {
				name, lines, steps := fmt.Sprintf("tarif%d.txt", rand.IntN(100)), recipe(), 1+rand.IntN(28)
				p.WriteFile(name, strings.Join(lines, "\n")+ending)
				g := p.Start(name)
				g.Type(strconv.Itoa(steps))
				g.CloseInput()
				for _, line := range lines {
					expect(g, line, steps)
				}
				g.Ends()
			}
			g := p.Start("yok.txt")
			g.Type("3")
			g.CloseInput()
			g.Line("Hata:")
			if _, code := g.Wait(); code != 1 {
				g.Fail("Dosya okunamayınca programın 1 koduyla bitmesini bekliyordum; %d koduyla bitti.", code)
			}
		}},
	)
}
