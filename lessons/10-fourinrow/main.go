// Dörtlüyü Bul Kazan: simitlerle baklavalar vitrine dizilir, dördünü sıraya sokan kazanır.
package main

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
)

const help = `Dörtlüyü Bul Kazan: dört taşını yan yana, üst üste ya da çapraz diz.

  -rakip AD       insan ya da bilgisayar (varsayılan insan)
  -zorluk AD      kolay, orta (varsayılan) ya da zor; rakibi bilgisayar yapar
  -sutun N        sütun sayısı: 4-12 (varsayılan 7)
  -satir N        satır sayısı: 4-12 (varsayılan 6)
  -hamleler DDCE  oyuna bu hamleler oynanmış olarak başla
  -oner           zor rakibin oynayacağı hamleyi yaz ve çık
  -tohum N        aynı tohum hep aynı oyunu verir
`

func main() {
	rival := flag.String("rakip", "", "")
	difficulty := flag.String("zorluk", "", "")
	cols := flag.Int("sutun", 7, "")
	rows := flag.Int("satir", 6, "")
	moves := flag.String("hamleler", "", "")
	advice := flag.Bool("oner", false, "")
	seed := flag.Uint64("tohum", rand.Uint64(), "")
	parseFlags()
	if min(*cols, *rows) < 4 || max(*cols, *rows) > maxSize {
		fail(2, "-sutun ve -satir 4 ile 12 arasında olmalı.")
	}
	skill, ok := levels[fold(cmp.Or(*difficulty, "orta"))]
	if !ok {
		fail(2, "-zorluk kolay, orta ya da zor olmalı.")
	}
	b := newBoard(*cols, *rows)
	if err := b.replay(*moves); err != nil {
		fail(2, fmt.Sprintf("-hamleler içinde %d. hamle oynanamıyor: %v.", len(b.moves)+1, err))
	}

	in, out := bufio.NewScanner(os.Stdin), os.Stdout
	rng := rand.New(rand.NewPCG(*seed, 0))
	players := [2]Player{human{"Simitçi", in, out}, human{"Baklavacı", in, out}}
	if who := fold(*rival); who == "bilgisayar" || who == "" && *difficulty != "" {
		players = [2]Player{human{"Müşteri", in, out}, computer{skill, rng, out}}
	} else if who != "insan" && who != "" {
		fail(2, "-rakip insan ya da bilgisayar olmalı.")
	}

	if *advice {
		if b.over() {
			fail(2, "Önerecek hamle yok: oyun zaten bitmiş.")
		}
		draw(out, b)
		col, _ := choose(b, levels["zor"], rng)
		_, err := fmt.Fprintf(out, "Öneri: %c\n", letters[col])
		checkOutput(err)
		return
	}
	play(out, b, players)
	if in.Err() != nil {
		fail(1, "Girdi okunamadı: bir satır en çok 64 KB olabilir.")
	}
}
