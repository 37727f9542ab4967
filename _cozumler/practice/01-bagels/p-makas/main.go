// Taş, kâğıt, makas: oyuncu yeter diyene kadar manavla oynar.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
)

func beats(a, b string) bool {
	return a == "taş" && b == "makas" || a == "makas" && b == "kağıt" || a == "kağıt" && b == "taş"
}

func main() {
	hands := []string{"taş", "kağıt", "makas"}
	keyboard := bufio.NewScanner(os.Stdin)
	wins := 0
	losses := 0
	for {
		fmt.Print("Taş mı, kağıt mı, makas mı? ")
		if !keyboard.Scan() {
			break
		}
		hand := strings.TrimSpace(keyboard.Text())
		if hand == "yeter" {
			break
		}
		if !slices.Contains(hands, hand) {
			fmt.Println("Sonuç: geçersiz")
			continue
		}
		rival := hands[rand.IntN(len(hands))]
		fmt.Println("Manav:", rival)
		if beats(hand, rival) {
			fmt.Println("Sonuç: kazandın")
			wins++
		} else if beats(rival, hand) {
			fmt.Println("Sonuç: kaybettin")
			losses++
		} else {
			fmt.Println("Sonuç: berabere")
		}
	}
	fmt.Printf("Skor: %d-%d\n", wins, losses)
}
