// ASCII Kalp: beş harfli bir kelime söylersin, tabelacı onunla kocaman bir resim boyar.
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

const help = `ASCII Kalp: beş harfli bir kelimeyle resim boya.

  -kelime KELİME    boyanacak beş harf ya da emoji; yazmazsan sorulur
  -renk RENK        kırmızı, yeşil, sarı, mavi, mor, pembe, turkuaz, beyaz,
                    gökkuşağı ya da rastgele (İngilizcesi de olur)
  -resim AD|DOSYA   kalp (varsayılan), dunya, kedi, cay, roket
                    ya da kendi metin dosyan (en çok 1 MB)
  -emoji            kelime yerine rastgele beş emoji seçer
  -tohum N          aynı tohum hep aynı rengi ve emojileri verir
`

func main() {
	word := flag.String("kelime", "", "")
	colorName := flag.String("renk", "", "")
	name := flag.String("resim", "kalp", "")
	emoji := flag.Bool("emoji", false, "")
	seed := flag.Uint64("tohum", rand.Uint64(), "")
	parseFlags()

	rng := rand.New(rand.NewPCG(*seed, 0))
	if *emoji && *word != "" {
		fail(2, "-emoji ile -kelime birlikte kullanılamaz; birini seç.")
	}
	if *emoji {
		*word = randomEmoji(rng)
		// Emojilerin kendi rengi var; sormayız. cmp.Or, boş olmayan ilk değeri seçer.
		*colorName = cmp.Or(*colorName, "beyaz")
	}
	letters, err := parseWord(*word)
	if *word != "" && err != nil {
		fail(2, fmt.Sprintf("-kelime: %v.", err))
	}
	inks, err := parseColor(*colorName, rng)
	if *colorName != "" && err != nil {
		fail(2, fmt.Sprintf("-renk: %v.", err))
	}
	picture, err := loadPicture(*name)
	if err != nil {
		fail(1, fmt.Sprintf("%q: %v (hazır resimler için: -h)", filepath.ToSlash(*name), err))
	}

	in := bufio.NewScanner(os.Stdin)
	checkOutput(play(in, os.Stdout, rng, picture, letters, inks))
	if in.Err() != nil {
		fail(1, "Girdi okunamadı: bir satır en çok 64 KB olabilir.")
	}
}
