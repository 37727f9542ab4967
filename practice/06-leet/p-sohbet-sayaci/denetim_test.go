package main_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/gogiller/practice/internal/player"
)

var vocabulary = []string{"çay", "tost", "ayran", "selam", "naber", "ışık", "izmir", "modem", "şifre", "öğle", "kır", "kir"}

// chat, rastgele n sözcük seçer.
func chat(n int) (words []string) {
	for range n {
		words = append(words, vocabulary[rand.IntN(len(vocabulary))])
	}
	return words
}

// messy, sözcükleri büyük harflere ve işaretlere bulayıp bir satır yapar.
func messy(words []string) string {
	gaps := []string{" ", ",", "... ", " :) ", " 1999 ", "?!", "_"}
	var line strings.Builder
	for _, word := range words {
		if rand.IntN(2) == 0 {
			word = strings.ToUpperSpecial(unicode.TurkishCase, word)
		}
		line.WriteString(word + gaps[rand.IntN(len(gaps))])
	}
	return line.String()
}

// say, içinde words geçen satırı yazar, iki yanıtı denetler ve sözcükleri counts'a işler.
func say(g *player.Game, counts map[string]int, line string, words ...string) {
	known := len(counts)
	for _, word := range words {
		counts[word]++
	}
	g.Type(line)
	g.WantNumber("Sözcük:", len(words))
	g.WantNumber("Yeni:", len(counts)-known)
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Say", Play: func(p *player.Player) {
			g := p.Start()
			for i, n := range append([]int{3, 1}, rand.Perm(8)...) {
				g.Type(strings.Repeat(" ", i%2) + strings.Join(chat(n), strings.Repeat(" ", 1+i%3)))
				g.WantNumber("Sözcük:", n)
			}
			g.Quit()
		}},
		player.Stage{Name: "Yeniler", Play: func(p *player.Player) {
			g, counts := p.Start(), map[string]int{}
			say(g, counts, "Çay,ÇAY... 2 tost!", "çay", "çay", "tost")
			say(g, counts, "tost kır izmir", "tost", "kır", "izmir")
			say(g, counts, "KIR İZMİR", "kır", "izmir")
			say(g, counts, "kir", "kir")
			say(g, counts, ":) 1337")
			for _, n := range rand.Perm(7) {
				words := chat(n)
				say(g, counts, messy(words), words...)
			}
			g.Quit()
		}},
		player.Stage{Name: "Favori", Play: func(p *player.Player) {
			for _, lines := range []int{1, 3, 4, 12} {
				g, counts, most := p.Start(), map[string]int{}, 0
				for range lines {
					words := chat(5)
					say(g, counts, messy(words), words...)
				}
				for _, n := range counts {
					most = max(most, n)
				}
				favorites := slices.DeleteFunc(slices.Clone(vocabulary), func(word string) bool { return counts[word] < most })
				g.CloseInput()
				rest := g.Line("Favori:")
				named := slices.ContainsFunc(favorites, func(word string) bool { return player.Says(strings.TrimLeft(rest, `"'`), word) })
				if got := player.Numbers(rest); !named || len(got) == 0 || got[0] != most {
					g.Fail(`"Favori: %s %d" bekliyordum.`, favorites[0], most)
				}
				g.Ends()
			}
			g := p.Start()
			g.CloseInput()
			g.Word("Favori:", "yok")
			g.Ends()
		}},
	)
}
