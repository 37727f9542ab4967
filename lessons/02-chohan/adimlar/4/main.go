// Çift mi, tek mi? Bahsini ve tahminini söyle; tabağın boşalana kadar oyna.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/fatih/color"
)

var remarks = map[int]string{
	2: "Ejderha bize bakıyor!",
	7: "Samuraylar duymasın!",
}

func roll() (int, int) {
	return rand.IntN(6) + 1, rand.IntN(6) + 1
}

func winnings(bet int) (gain, fee int) {
	fee = bet / 10
	return bet - fee, fee
}

func reveal(a, b int) {
	fmt.Println("Zarlar:", a, b)
	if remark, found := remarks[a+b]; found {
		fmt.Println(remark)
		delete(remarks, a+b) // aynı espri iki kez yapılmaz
	}
}

func parseBet(answer string, plate int) (int, error) {
	bet, err := strconv.Atoi(answer)
	if err != nil {
		return 0, errors.New("sayı yaz")
	}
	if bet < 1 || bet > plate {
		return 0, fmt.Errorf("1 ile %d arasında olmalı", plate)
	}
	return bet, nil
}

func parseCall(call string) (even bool, err error) {
	switch call {
	case "çift", "cho":
		return true, nil
	case "tek", "han":
		return false, nil
	default:
		return false, errors.New("çift ya da tek de")
	}
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	plate, best := 100, 100
	fmt.Println("Şöyle oyna: 10 çift")
	for plate > 0 {
		fmt.Printf("%d suşin var. Bahsin? ", plate)
		if !keyboard.Scan() {
			break
		}
		// Kestirme: büyük harfleri ve aradaki fazla boşlukları anlamıyoruz.
		line := strings.TrimSpace(keyboard.Text())
		if line == "sayonara" {
			break
		}
		amount, call, _ := strings.Cut(line, " ")
		bet, err := parseBet(amount, plate)
		if err != nil {
			fmt.Printf("Olmaz yolcu: %v.\n", err)
			continue
		}
		even, err := parseCall(call)
		if err != nil {
			fmt.Printf("Olmaz yolcu: %v.\n", err)
			continue
		}
		a, b := roll()
		reveal(a, b)
		if cameEven := (a+b)%2 == 0; cameEven == even {
			gain, fee := winnings(bet)
			fmt.Println(color.GreenString("Bildin! Mutfağa %d.", fee))
			plate += gain
		} else {
			fmt.Println(color.RedString("Bilemedin."))
			plate -= bet
		}
		best = max(best, plate)
	}
	switch {
	case plate == 0:
		fmt.Println("Vasabi bizden. Rekorun:", best)
	case plate > 100:
		fmt.Println("Kârdasın! Rekorun:", best)
	default:
		fmt.Println("Yine bekleriz. Rekorun:", best)
	}
}
