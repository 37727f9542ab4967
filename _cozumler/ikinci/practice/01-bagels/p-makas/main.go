package main

import (
	"fmt"
	"math/rand"
	"os"
)

var player, testing int

func main() {
	fmt.Println("Hoş geldin! Kazandın mı kaybettin mi, göreceğiz. Skor sonda.")
	number := map[string]int{"taş": 0, "kağıt": 1, "makas": 2}
	for {
		mine := rand.Intn(3)
		var word string
		if _, err := fmt.Scan(&word); err != nil {
			return
		}
		yours, ok := number[word]
		switch {
		case word == "yeter":
			fmt.Printf("** Skor: %d - %d **", player, testing)
			os.Exit(0)
		case !ok:
			fmt.Println("Ne? Sonuç: GEÇERSİZ!")
			continue
		}
		fmt.Printf("Bir, iki, üç!\n  Manav: %s!\nHmm...\n", []string{"TAŞ", "KÂĞIT", "MAKAS"}[mine])
		switch (yours - mine + 3) % 3 {
		case 0:
			fmt.Println("  Sonuç: Berabere, bir daha.")
		case 1:
			player++
			fmt.Println("  Sonuç: Kazandin, helal!")
		default:
			testing++
			fmt.Println("  Sonuç: Kaybettin :(")
		}
	}
}
