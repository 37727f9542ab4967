// İlk bahis: zarların toplamı çift gelirse kazanırsın.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
)

func roll() (int, int) {
	return rand.IntN(6) + 1, rand.IntN(6) + 1
}

func winnings(bet int) (gain, fee int) {
	fee = bet / 10
	return bet - fee, fee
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

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	plate := 100
	for plate > 0 {
		fmt.Printf("%d suşin var. Bahsin? ", plate)
		if !keyboard.Scan() {
			break
		}
		bet, err := parseBet(strings.TrimSpace(keyboard.Text()), plate)
		if err != nil {
			fmt.Printf("Olmaz yolcu: %v.\n", err)
			continue
		}
		a, b := roll()
		fmt.Println("Zarlar:", a, b)
		// Kestirme: oyuncu hep çifte oynar.
		if (a+b)%2 == 0 {
			gain, _ := winnings(bet)
			plate += gain
		} else {
			plate -= bet
		}
	}
	fmt.Println("Sayonara!")
}
