package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode/utf8"
)

const intro = `ADAM ASMACA
Cellat coğrafyaya meraklı: aklındaki şehri bilirsen adamı salacak.
Harf harf dene ya da şehrin adını yaz. Altı canın var; bıkarsan "yeter" de.
`

// pleas, adamın yanlışlar arttıkça söyledikleridir.
var pleas = [lives]string{
	"Sana güveniyorum.",
	"Olur öyle, daha yeni başladık.",
	"Acele etme, ben buradayım.",
	"Coğrafyan kaçtı senin?",
	"Atlas açsan kimse görmez, söz.",
	"Saksıdaki sardunyayı sularsın artık.",
}

// play, oyunu baştan sona oynatır.
func play(in *bufio.Scanner, out io.Writer, rng *rand.Rand, countries []country, art drawing) {
	fmt.Fprint(out, intro)
	decks := map[int][]int{} // her ülkenin sorulmamış şehirleri; bitince yeniden karılır
	saved := 0
	for {
		n, ok := pickCountry(in, out, countries)
		if !ok {
			break
		}
		if len(decks[n]) == 0 {
			decks[n] = rng.Perm(len(countries[n].Cities))
		}
		r := &round{city: countries[n].Cities[decks[n][0]]}
		decks[n] = decks[n][1:]
		finished := playRound(in, out, r, art)
		if r.won() {
			saved++
		}
		if !finished || !confirm(in, out, "Bir şehir daha?") {
			break
		}
	}
	fmt.Fprintf(out, "Cellat atlasını kapattı. Kurtardığın adam sayısı: %d\n", saved)
}

// pickCountry, ülkeleri listeler ve seçilenin dilimdeki yerini döndürür.
func pickCountry(in *bufio.Scanner, out io.Writer, countries []country) (n int, ok bool) {
	fmt.Fprintf(out, "\n%s\n", menu(countries))
	for {
		answer, ok := ask(in, out, "Hangi ülke? ")
		if !ok {
			return 0, false
		}
		number, _ := strconv.Atoi(answer) // sayı değilse 0 olur, hiçbir ülkeye uymaz
		for i, c := range countries {
			if number == i+1 || fold(tidy(answer)) == fold(c.Name) {
				return i, true
			}
		}
		fmt.Fprintf(out, "1 ile %d arasında bir sayı ya da ülkenin adını yaz.\n", len(countries))
	}
}

// menu, ülkeleri satırlara dizer. Giriş ve soruyla birlikte 80×24 bir ekrana sığar.
func menu(countries []country) string {
	var rows []string
	row := ""
	for i, c := range countries {
		item := fmt.Sprintf("%3d. %-10s", i+1, c.Name)
		if utf8.RuneCountInString(row+item) > 79 {
			rows, row = append(rows, row), ""
		}
		if len(rows) == 18 {
			row = fmt.Sprintf("   ...ve %d ülke daha; adıyla ya da numarasıyla seçebilirsin.", len(countries)-i)
			break
		}
		row += item
	}
	return strings.Join(append(rows, row), "\n")
}

// playRound, bir el oynatır. Oyuncu eli yarıda bırakırsa false döndürür.
func playRound(in *bufio.Scanner, out io.Writer, r *round, art drawing) bool {
	draw(out, art, r)
	for !r.won() && !r.lost() {
		question := fmt.Sprintf("%q Tahminin (%d can): ", pleas[len(r.misses)], lives-len(r.misses))
		answer, ok := ask(in, out, question)
		if !ok {
			return false
		}
		if err := r.guess(answer); err != nil {
			fmt.Fprintf(out, "Bunu saymıyorum: %v.\n", err)
			continue
		}
		draw(out, art, r)
	}
	if r.won() {
		fmt.Fprintf(out, "Bildin: %s! Adam ilk otobüsle oraya gidiyor.\n", upper(r.city))
	} else {
		fmt.Fprintf(out, "Canın kalmadı. Şehir: %s\nNeyse ki mesai bitti; cellat işi yarına bıraktı.\n", upper(r.city))
	}
	return true
}
