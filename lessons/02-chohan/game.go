package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/fatih/color"
)

const intro = `ÇİFT Mİ? TEK Mİ?
Hoş geldin yolcu! Bu handa para geçmez, suşi geçer. Bambu kapta iki zar var.
Toplamları çift (cho) mi, tek (han) mi? Bilirsen koyduğun kadar kazanırsın;
onda biri mutfağın. Kalkmak istersen "sayonara" de.
`

// remarks, krupiyenin bazı toplamlarda kendini tutamayıp söyledikleridir.
var remarks = map[int]string{
	2:  "İki kırmızı göz! Ejderha bize bakıyor, kıpırdama.",
	7:  "Yedi! Samuraylar duymasın, hepsi yemeğe gelir.",
	10: "On numara atış. Ben attım diye söylemiyorum.",
	12: "Düşeş! Bu sözü İstanbullu bir tüccardan öğrendim.",
}

// play, tabak boşalana, taşana ya da oyuncu kalkana kadar oynatır.
func play(in *bufio.Scanner, out io.Writer, rng *rand.Rand, plate int, bell string) {
	fmt.Fprint(out, intro)
	for plate > 0 && plate < fullPlate {
		bet, ok := askBet(in, out, plate)
		if !ok {
			break
		}
		even, ok := askCall(in, out)
		if !ok {
			break
		}
		a, b := roll(rng)
		plate += reveal(out, a, b, bet, even, bell)
	}
	switch {
	case plate == 0:
		fmt.Fprintln(out, "\nTabağın bomboş. Üzülme, vasabi bizden. Sayonara!")
	case plate >= fullPlate:
		fmt.Fprintf(out, "\nTam %d suşi! Japonya'da pirinç kalmadı, han senin. Sayonara!\n", plate)
	default:
		fmt.Fprintf(out, "\n%d suşini paket yaptım. Sayonara!\n", plate)
	}
}

// askBet, geçerli bir bahis gelene kadar sorar. Oyuncu kalkarsa ok false olur.
func askBet(in *bufio.Scanner, out io.Writer, plate int) (bet int, ok bool) {
	fmt.Fprintf(out, "\nTabağında %s suşi var.\n", color.YellowString("%d", plate))
	for {
		answer, ok := ask(in, out, "Kaçını koyuyorsun? ")
		bet, err := parseBet(answer, plate)
		if !ok || err == nil {
			return bet, ok
		}
		fmt.Fprintf(out, "Olmaz yolcu: %v.\n", err)
	}
}

// askCall, oyuncu çift ya da tek diyene kadar sorar.
func askCall(in *bufio.Scanner, out io.Writer) (even, ok bool) {
	for {
		answer, ok := ask(in, out, "Tıkır tıkır... Çift mi, tek mi? ")
		if !ok {
			return false, false
		}
		switch fold(answer) {
		case "cift", "cho", "c":
			return true, true
		case "tek", "han", "t", "h":
			return false, true
		default:
			fmt.Fprintln(out, "Olmaz yolcu: ya çift (cho) ya tek (han) demelisin.")
		}
	}
}

// reveal, zarları gösterir ve tabağa ekleneni döndürür; oyuncu kaybettiyse sonuç eksidir.
func reveal(out io.Writer, a, b, bet int, even bool, bell string) int {
	fmt.Fprint(out, drawDice(a, b))
	if remark, found := remarks[a+b]; found {
		fmt.Fprintln(out, color.CyanString(remark))
	}
	cameEven := (a+b)%2 == 0
	if cameEven != even {
		fmt.Fprintln(out, color.RedString("Toplam %d, bilemedin. %d suşini afiyetle yiyorum.", a+b, bet))
		return -bet
	}
	gain, fee := winnings(bet)
	fmt.Fprintln(out, bell+color.GreenString("Çın! Toplam %d, bildin. Mutfağa %d, sana %d suşi.", a+b, fee, gain))
	return gain
}
