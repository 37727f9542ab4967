// Hafıza Oyunu: kapalı duran yirmi kartı ikişer ikişer açar, eşlerini bulursun.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"example.com/gogiller/projects/memory/internal/bot"
	"example.com/gogiller/projects/memory/internal/fullscreen"
	"example.com/gogiller/projects/memory/internal/lines"
	"example.com/gogiller/projects/memory/internal/scores"
	"example.com/gogiller/projects/memory/internal/terminal"
)

const help = `Hafıza Oyunu: kartları ikişer ikişer aç, on çifti bul.
Karta tıkla ya da oklarla seçip Enter'a bas. Çıkmak için q.

  -izle            hiçbir şeyi unutmayan bilgisayar oynasın, sen izle
  -benzetim N      bilgisayar N oyun oynasın, ortalamasını yazsın: 1-1000000
  -puanlar DOSYA   puanlar bu dosyada dursun (varsayılan: ayar klasöründe)
  -tohum N         aynı tohum hep aynı oyunu verir
`

const maxGames = 1_000_000

func main() {
	watch := flag.Bool("izle", false, "")
	games := flag.Int("benzetim", 0, "")
	path := flag.String("puanlar", "", "")
	seed := flag.Uint64("tohum", rand.Uint64(), "")
	parseFlags()
	rng := rand.New(rand.NewPCG(*seed, 0))

	switch {
	case !given("benzetim"):
		play(rng, scores.NewStore(*path), *watch)
	case *watch:
		fail(2, "-izle ile -benzetim birlikte olmaz; birini seç.")
	case *games < 1 || *games > maxGames:
		fail(2, fmt.Sprintf("-benzetim 1 ile %d arasında olmalı.", maxGames))
	default:
		out := bufio.NewWriter(os.Stdout) // ilk yazma hatasını Flush'a kadar saklar
		lines.PrintSimulation(out, bot.Simulate(rng, *games))
		checkOutput(out.Flush())
	}
}

// play, terminal elveriyorsa tam ekran, vermiyorsa satır satır oynatır.
func play(rng *rand.Rand, store *scores.Store, watch bool) {
	term, err := terminal.Open()
	switch {
	case err == nil:
		opts := fullscreen.Options{Rand: rng, Store: store, Color: os.Getenv("NO_COLOR") == "", Watch: watch}
		for _, problem := range fullscreen.Play(term, opts) {
			fmt.Fprintln(os.Stderr, problem.Detail)
		}
	case watch:
		out := bufio.NewWriter(os.Stdout)
		lines.Watch(out, rng)
		checkOutput(out.Flush())
	default:
		console := lines.Console{In: bufio.NewScanner(os.Stdin), Out: os.Stdout, Err: os.Stderr, Now: time.Now}
		console.Play(rng, store)
		if console.In.Err() != nil {
			fail(1, "Girdi okunamadı: bir satır en çok 64 KB olabilir.")
		}
	}
}
