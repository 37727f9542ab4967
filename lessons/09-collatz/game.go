package main

import (
	"bufio"
	_ "embed"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
)

const intro = `Kapadokya'da gün doğuyor, kaptanın konuşuyor. Bu balon sayıyla uçar:
çiftse yarıya alçalır, tekse ateşi yer ve 3n+1'e fırlar. 1'e varınca yerdeyiz.
Kaç adımda ineriz? Merak edersen "yardım", başın dönerse "yeter" yaz.`

//go:embed yardim.txt
var story string

// play, oyuncu bırakana kadar balon uçurur ve puanları toplar.
func play(in *bufio.Scanner, out io.Writer, rng *rand.Rand) {
	fmt.Fprintf(out, "%s\n%s\n", flame.Sprint("COLLATZ GİBİ DÜŞÜN"), intro)
	var total int64
	for flights := 1; ; flights++ {
		earned, ok := playRound(in, out, big.NewInt(rng.Int64N(100)+1))
		if !ok {
			break
		}
		total += earned
		fmt.Fprintf(out, "Seyir defteri: %d uçuş, %d puan.\n", flights, total)
		if !flyAgain(in, out) {
			break
		}
	}
	fmt.Fprintln(out, "Balonu katlıyorum. Peribacalarına selam!")
}

// playRound, bir tahmin alır ve uçuşu gösterir. Oyuncu çıkmak isterse ok false olur.
func playRound(in *bufio.Scanner, out io.Writer, start *big.Int) (earned int64, ok bool) {
	fmt.Fprintf(out, "\nKalkış sayımız %s.\n", flame.Sprint(start))
	for {
		answer, ok := askCaptain(in, out, "Kaç adımda ineriz? ")
		if !ok {
			return 0, false
		}
		guess, valid := parseGuess(answer)
		if !valid {
			fmt.Fprintln(out, "Rüzgârdan duyamadım: 0 ile 1000 arasında bir tam sayı yaz.")
			continue
		}
		showChart(out, start)
		showChain(out, start)
		steps, _ := measure(start)
		verdict := "Tam isabet! Sepeti römorkun üstüne kondurdun."
		if guess < steps {
			verdict = fmt.Sprintf("Sepetten %d adım erken atladın; neyse ki aşağısı bağ.", steps-guess)
		} else if guess > steps {
			verdict = fmt.Sprintf("%d adım geç kaldın; biz indik, çayı bile demledik.", guess-steps)
		}
		fmt.Fprintf(out, "%s %d puan.\n", verdict, points(guess, steps))
		return points(guess, steps), true
	}
}

// askCaptain, ask gibi sorar; ama "yardım" diyene önce hikâyeyi anlatır.
func askCaptain(in *bufio.Scanner, out io.Writer, question string) (answer string, ok bool) {
	for {
		if answer, ok = ask(in, out, question); fold(answer) != "yardim" {
			return answer, ok
		}
		fmt.Fprint(out, story)
	}
}

// flyAgain, evet ya da hayır yanıtı alana kadar sorar. Çıkmak da hayır sayılır.
func flyAgain(in *bufio.Scanner, out io.Writer) bool {
	for {
		answer, ok := askCaptain(in, out, "Bir uçuş daha? (e/h) ")
		switch word := fold(answer); {
		case !ok, word == "h", word == "hayir":
			return false
		case word == "e", word == "evet":
			return true
		}
		fmt.Fprintln(out, "Evet için e, hayır için h yaz.")
	}
}
