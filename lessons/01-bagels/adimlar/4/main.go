// Bil Bakalım: manavın tuttuğu sayıyı on tahminde bul.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
)

const tries = 10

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

func newSecret() string {
	deck := []string{"1", "2", "3", "4", "5", "6", "7", "8", "9"} // kestirme: sıfır yok
	secret := ""
	for _, card := range rand.Perm(len(deck)) {
		if len(secret) < 3 {
			secret += deck[card]
		}
	}
	return secret
}

func main() {
	secret := newSecret()
	keyboard := bufio.NewScanner(os.Stdin)
	used := 0
	for used < tries {
		fmt.Printf("Tahminin (%d hakkın var): ", tries-used)
		if !keyboard.Scan() {
			break
		}
		guess := strings.TrimSpace(keyboard.Text())
		if len(guess) != 3 {
			fmt.Println("Üç rakam yaz.")
			continue
		}
		used++
		if guess == secret {
			fmt.Printf("%d tahminde bildin!\n", used)
			return
		}
		fmt.Println(clues(guess, secret))
	}
	fmt.Printf("Tuttuğum sayı: %s\n", secret)
}
