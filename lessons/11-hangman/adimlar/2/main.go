// Cellat şehri JSON bir atlastan seçer; tutanağını da JSON olarak yazar.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"unicode"
)

// Kestirme: atlas kodun içinde durduğu için boş çıkmayacağına güveniyoruz.
const atlas = `{"name": "Türkiye", "cities": ["İzmir", "Iğdır", "Siirt"]}`

type country struct {
	Name   string   `json:"name"`
	Cities []string `json:"cities"`
}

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
	var c country
	if err := json.Unmarshal([]byte(atlas), &c); err != nil {
		fmt.Println("Atlas okunamadı:", err)
		return
	}
	city := c.Cities[rand.IntN(len(c.Cities))]
	play(upper(city))

	data, err := json.Marshal(country{Name: c.Name, Cities: []string{city}})
	if err != nil {
		fmt.Println("Tutanak yazılamadı:", err)
		return
	}
	fmt.Println("Tutanak:", string(data))
}
