// Collatz Gibi Düşün: çiftse yarıya, tekse üç katının bir fazlasına. Balon kaç adımda iner?
package main

import (
	"bufio"
	"flag"
	"math/rand/v2"
	"os"
	"runtime"

	"golang.org/x/term"
)

const help = `Collatz Gibi Düşün: sayının kaç adımda 1'e ineceğini tahmin et.

Pozitif bir sayı verirsen (en çok 1000 basamak) onun dizisini yazar ve çıkar.

  -rekor N   N'den küçük sayıların en uzun dizisini bulur: 2-1000000000
  -tohum N   aynı tohum hep aynı oyunu verir
`

func main() {
	seed := flag.Uint64("tohum", rand.Uint64(), "")
	limit := flag.Int64("rekor", 0, "")
	parseFlags()
	hunting := false // Visit, yalnızca komutta gerçekten yazılan bayrakları gezer
	flag.Visit(func(f *flag.Flag) { hunting = hunting || f.Name == "rekor" })

	switch {
	case flag.NArg() > 1, flag.NArg() == 1 && hunting:
		fail(2, "Sepette tek kişilik yer var: ya -rekor N yaz ya da en sona tek bir sayı.")
	case hunting && (*limit < 2 || *limit > maxLimit):
		fail(2, "-rekor 2 ile 1000000000 arasında olmalı; ondan küçük sayılara bakacağım.")
	case hunting:
		checkOutput(showRecord(os.Stdout, *limit, runtime.NumCPU(), term.IsTerminal(int(os.Stdout.Fd()))))
	case flag.NArg() == 1:
		start, ok := parseStart(flag.Arg(0))
		if !ok {
			fail(2, "Bu uçmaz: en çok 1000 basamaklı, pozitif bir tam sayıyı rakamlarla yaz.")
		}
		out := bufio.NewWriter(os.Stdout) // ilk yazma hatasını Flush'a kadar saklar
		showChain(out, start)
		checkOutput(out.Flush())
	default:
		in := bufio.NewScanner(os.Stdin)
		play(in, os.Stdout, rand.New(rand.NewPCG(*seed, 0)))
		if in.Err() != nil {
			fail(1, "Girdi okunamadı: bir satır en çok 64 KB olabilir.")
		}
	}
}
