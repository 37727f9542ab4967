package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
)

// console, resmi ve iletiyi gösterip oyuncunun yanıtını getirir. Yanıtın tek bir
// tuştan mı, bir satırdan mı geldiğini oyun bilmez. Oyuncu çıkıyorsa ok false olur.
type console func(picture, message string) (answer string, ok bool)

// lineConsole, satır satır oynatır. Resmi yalnızca değiştiğinde yeniden yazar.
func lineConsole(in *bufio.Scanner, out io.Writer) console {
	shown := ""
	return func(picture, message string) (string, bool) {
		if picture != shown {
			fmt.Fprint(out, "\n"+picture)
			shown = picture
		}
		answer, ok := ask(in, out, message+"\n> ")
		return fold(answer), ok && fold(answer) != "q"
	}
}

// play, oyuncu bıkana kadar yeni köşkler kurar ve en yüksek puanı döndürür.
func play(talk console, s settings, rng *rand.Rand) (best int) {
	for {
		g := newGame(s, rng)
		again := playRound(talk, g, rng)
		best = max(best, g.score)
		if !again {
			return best
		}
	}
}

// playRound, bir geceyi oynatır. Oyuncu bir gece daha isterse true döndürür.
func playRound(talk console, g *game, rng *rand.Rand) bool {
	message := "HAYALETLER PEŞİMDE! Onları birbirine ya da avcılara çarptır."
	for !g.won() && !g.lost() {
		answer, ok := talk(draw(g), message)
		if !ok {
			return false
		}
		m, ok := parseMove(answer)
		if !ok {
			message = "Kekeleme! W, A, D, X ile yürü; S ile bekle, T ile ışınlan."
			continue
		}
		before := len(g.ghosts)
		if err := g.turn(m, rng); err != nil {
			message = fmt.Sprintf("Olmaz: %v.", err)
			continue
		}
		message = comment(g, m, before-len(g.ghosts))
	}
	for {
		answer, ok := talk(draw(g), message+" Bir gece daha? (e/h)")
		switch {
		case !ok, answer == "h", answer == "hayir":
			return false
		case answer == "e", answer == "evet":
			return true
		}
	}
}

// parseMove, hamleyi tuşundan ("a") ya da adından ("sol") tanır.
func parseMove(answer string) (move, bool) {
	for m := range moveCount {
		if slices.Contains(strings.Fields(fold(m.String())), answer) {
			return m, true
		}
	}
	return wait, false
}

// comment, biten turu tek cümleyle anlatır.
func comment(g *game, m move, destroyed int) string {
	switch {
	case g.lost():
		return "BÖÖÖ! Yakalandın. Çarşafın hayırlı olsun."
	case g.won():
		return "Kazandın! Köşk tertemiz; kirası şimdiden arttı."
	case destroyed > 0:
		return fmt.Sprintf("Puf! %d hayalet gitti, çarşaf kaldı yadigâr.", destroyed)
	case m == teleport:
		return "Vınnn! Sen geldin, miden yolda."
	}
	return "Tahtalar gıcırdıyor..."
}
