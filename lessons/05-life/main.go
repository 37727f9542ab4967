// Conway'in Hayat Oyunu: hücreler komşularına bakarak doğar, yaşar ve ölür.
package main

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
)

const builtinNames = "planor, cakar, pulsar, gosper, r-pentomino, diehard, gemi, palamut"

const help = `Conway'in Hayat Oyunu: hücreler doğar, yaşar, ölür; sen seyredersin.

  -desen AD   bir .rle ya da .cells dosyası veya şu hazır desenlerden biri:
              ` + builtinNames + `
  -en N       alanın eni: 3-8192 (verilmezse pencere kadar; desen sığmıyorsa
              alan, her yanında 4 hücre pay kalacak kadar büyür)
  -boy N      alanın boyu: 3-8192 (verilmezse -en gibi seçilir)
  -nesil N    canlandırmadan N nesil hesapla, alanı yaz ve çık
  -sessiz     alanı yazma; yalnızca nesli ve nüfusu söyle
  -tohum N    aynı tohum hep aynı alanı verir

Tuşlar: boşluk dur, n adım, + ve - hız, r yeni alan, q çık.
`

func main() {
	name := flag.String("desen", "", "")
	width := flag.Int("en", 0, "")
	height := flag.Int("boy", 0, "")
	generations := flag.Int("nesil", 20, "")
	quiet := flag.Bool("sessiz", false, "")
	seed := flag.Uint64("tohum", rand.Uint64(), "")
	parseFlags()
	checkRange("en", *width, minSize, maxSize)
	checkRange("boy", *height, minSize, maxSize)
	checkRange("nesil", *generations, 0, 1_000_000_000)
	rng := rand.New(rand.NewPCG(*seed, 0))

	live := !given("nesil") && !*quiet && hasTerminal()
	usual := size{64, 22}
	if live {
		columns, rows := screenSize()
		usual = size{max(columns, minSize), max(2*(rows-1), minSize)} // son satır durum satırının
	}
	f := firstField(*name, size{*width, *height}, usual, rng)

	if live {
		if screen, ok := openTerminal(); ok {
			defer screen.restore()
			animate(game{field: f, speed: 3}, screen, rng)
			return
		}
	}
	if fieldChanged && *generations > 100_000_000/(len(f)*len(f[0])) {
		fmt.Fprintln(os.Stderr, "field.go değişmiş: hızlı motor yerine Next çalışıyor, bu biraz sürebilir.")
	}
	f = f.After(*generations)
	out := bufio.NewWriter(os.Stdout) // yazılanı biriktirir; yazarken hata çıktıysa Flush söyler
	if !*quiet {
		printField(out, f)
	}
	fmt.Fprintf(out, "Nesil %d, nüfus %d\n", *generations, f.Population())
	checkOutput(out.Flush())
}

// checkRange, verilen bayrak sınırların dışındaysa programı bitirir.
func checkRange(name string, value, low, high int) {
	if given(name) && (value < low || value > high) {
		fail(2, fmt.Sprintf("-%s %d ile %d arasında olmalı.", name, low, high))
	}
}

// firstField, sıfırıncı nesli kurar. Bayraklar boyut vermiyorsa usual geçerlidir.
func firstField(name string, flags, usual size, rng *rand.Rand) Field {
	if name == "" {
		// cmp.Or, sıfır olmayan ilk değeri seçer.
		return randomField(rng, cmp.Or(flags.width, usual.width), cmp.Or(flags.height, usual.height))
	}
	p, err := loadPattern(name)
	name = filepath.ToSlash(name) // %q, Windows yollarındaki her \ işaretini iki kez yazardı
	if err != nil {
		fail(1, fmt.Sprintf("%q yüklenemedi: %v.", name, err))
	}
	f, err := p.place(flags, usual)
	if err != nil {
		fail(2, fmt.Sprintf("%q sığmadı: %v.", name, err))
	}
	return f
}
