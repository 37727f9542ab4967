package main_test

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"example.com/gogiller/practice/internal/player"
)

// Yanıt verdiğimiz oyunlarda süre haftalarca dolmaz; makinenin hızı sonucu değiştirmez.
const plenty = "2000000000"

// question, sıradaki yüksekliği okur ve doğru yanıtı verir.
func question(g *player.Game) int {
	height := g.Number("Yükseklik:")
	if height < 2 || height > 99 {
		g.Fail("Yükseklik 2 ile 99 arasında olmalıydı; %d geldi.", height)
	}
	if height%2 == 0 {
		return height / 2
	}
	return 3*height + 1
}

// hit, n soruyu doğru yanıtlar; verdiği yanıtların kaç çeşit olduğunu söyler.
func hit(g *player.Game, n int) int {
	seen := map[int]bool{}
	for range n {
		answer := question(g)
		seen[answer] = true
		g.Type(strconv.Itoa(answer))
		g.Word("Sonuç:", "doğru")
	}
	return len(seen)
}

func miss(g *player.Game) {
	g.Type(strconv.Itoa(question(g) + 1 + rand.IntN(3)))
	g.Word("Sonuç:", "yanlış")
}

func staySilent(g *player.Game) {
	question(g)
	g.Word("Sonuç:", "geç")
}

// dropped, yeni soru gelmeden bir torbanın atılmış olmasını ister.
func dropped(g *player.Game, left int) {
	label, rest := g.Next("Torba:", "Yükseklik:")
	if got := player.Numbers(rest); label != "Torba:" || len(got) == 0 || got[0] != left {
		g.Fail(`Bu sonucun ardından "Torba: %d" bekliyordum.`, left)
	}
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Sorular", Play: func(p *player.Player) {
			g := p.Start(plenty)
			hit(g, rand.IntN(5))
			miss(g)
			if hit(g, 40) < 5 {
				g.Fail("Kırk soruda hep aynı birkaç yükseklik geldi; her soruda yenisi rastgele seçilmeli.")
			}
			question(g)
			g.Type("imdat")
			g.Word("Sonuç:", "yanlış")
			question(g)
			g.Quit()
		}},
		player.Stage{Name: "Süre", Play: func(p *player.Player) {
			start := time.Now()
			g := p.Start("80")
			for range 3 {
				staySilent(g)
			}
			// Yalnızca alt sınıra bakarız: yavaş bir makine doğru programı buradan bırakamaz.
			if time.Since(start) < 200*time.Millisecond {
				g.Fail("Süre erken doldu; her soruya ayrı ayrı 80 milisaniye tanınmalıydı.")
			}
		}},
		player.Stage{Name: "Torbalar", Play: func(p *player.Player) {
			for _, misses := range []int{3, 1} {
				g, score := p.Start(plenty), 0
				for i := range misses {
					streak := 1 + rand.IntN(6)
					hit(g, streak)
					score += streak
					miss(g)
					dropped(g, 2-i)
				}
				if misses < 3 {
					question(g)
					g.CloseInput()
				}
				g.WantNumber("Puan:", score)
				g.Ends()
			}
			g := p.Start("5")
			for i := range 3 {
				staySilent(g)
				dropped(g, 2-i)
			}
			g.WantNumber("Puan:", 0)
			g.Ends()
		}},
	)
}
