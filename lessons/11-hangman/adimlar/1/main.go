// Cellat bir şehir tutar; sen harf harf bulursun.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"unicode"
)

func upper(s string) string {
	return strings.ToUpperSpecial(unicode.TurkishCase, s)
}

func mask(city, found string) string {
	return strings.Map(func(letter rune) rune {
		if strings.ContainsRune(found, letter) {
			return letter
		}
		return '-'
	}, city)
}

func play(city string) {
	keyboard := bufio.NewScanner(os.Stdin)
	found, lives := "", 6
	for lives > 0 && mask(city, found) != city {
		fmt.Printf("%s (%d can): ", mask(city, found), lives)
		if !keyboard.Scan() {
			break
		}
		guess := upper(strings.TrimSpace(keyboard.Text()))
		if strings.Contains(city, guess) {
			found += guess
		} else {
			lives-- // kestirme: yinelenen ıska da sayılır
		}
	}
	fmt.Println("Şehir:", city)
}

func main() {
	cities := []string{"İzmir", "Iğdır", "Siirt"}
	play(upper(cities[rand.IntN(len(cities))]))
}
