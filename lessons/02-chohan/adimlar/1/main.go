// Krupiye iki zar atar, mutfak payını hesaplar.
package main

import (
	"fmt"
	"math/rand/v2"
)

func roll() (int, int) {
	return rand.IntN(6) + 1, rand.IntN(6) + 1
}

func winnings(bet int) (gain, fee int) {
	fee = bet / 10
	return bet - fee, fee
}

func main() {
	a, b := roll()
	fmt.Println("Zarlar:", a, b)
	gain, fee := winnings(25)
	fmt.Printf("Kazanırsan sana %d, mutfağa %d.\n", gain, fee)
}
