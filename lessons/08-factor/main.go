// Çarpanlarımı Bil: çarşının sarrafı sayıları bölenlerine bozar, seni de saate karşı yarıştırır.
package main

import (
	"bufio"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"time"

	"golang.org/x/term"
)

const help = `Çarpanlarımı Bil: sayı bozdur ya da bölenleri saate karşı say.

1 ile 10^16 arasında bir sayı verirsen onu bozar; vermezsen menüyü açar.

  -tohum N   aynı tohum hep aynı sayıları sorar
`

func main() {
	seed := flag.Uint64("tohum", rand.Uint64(), "")
	parseFlags()
	switch flag.NArg() {
	case 0:
		in := bufio.NewScanner(os.Stdin)
		play(in, os.Stdout, rand.New(rand.NewPCG(*seed, 0)), time.Now)
		if in.Err() != nil {
			fail(1, "Girdi okunamadı: bir satır en çok 64 KB olabilir.")
		}
	case 1:
		n, ok := parseNumber(flag.Arg(0))
		if !ok {
			fail(2, badNumber)
		}
		width := screenWidth
		if !term.IsTerminal(int(os.Stdout.Fd())) {
			width = math.MaxInt // çıktıyı başka bir program okuyacak; satırı bölme
		}
		out := bufio.NewWriter(os.Stdout) // ilk yazma hatasını Flush'a kadar saklar
		report(out, n, width)
		checkOutput(out.Flush())
	default:
		fail(2, "Sırayla lütfen: bayraklardan sonra tek bir sayı yaz, içinde boşluk olmasın.")
	}
}
