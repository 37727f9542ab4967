// Manav üç basamaklı bir sayı tutar ve her tahminine meyvelerle ipucu verir.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
)

func clues(guess, secret string) string {
	var found []string
	for i := range len(guess) {
		if guess[i] == secret[i] {
			found = append(found, "Armut")
		} else if strings.Contains(secret, string(guess[i])) {
			found = append(found, "Elma")
		}
	}
	if len(found) == 0 {
		return "Mısır"
	}
	slices.Sort(found) // sıra, hangi rakamın tuttuğunu ele vermesin
	return strings.Join(found, " ")
}

func main() {
	// Kestirme: rakamlar yinelenebilir; üçten uzun tahmin de programı çökertir.
	secret := fmt.Sprint(100 + rand.IntN(900))
	keyboard := bufio.NewScanner(os.Stdin)

	fmt.Print("Üç basamaklı bir sayı tuttum. Tahminin: ")
	for keyboard.Scan() {
		if keyboard.Text() == secret {
			fmt.Println("Bildin!")
			break
		}
		fmt.Print(clues(keyboard.Text(), secret), ". Tahminin: ")
	}
}
