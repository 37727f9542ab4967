// Cellat kum saatini çevirir: adamı kurtarmak için bir dakikada üç şehir bilmelisin.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"time"
	"unicode"
)

// Kestirme: atlasta en az üç şehir olduğuna güveniyoruz.
const atlas = `{"name": "Türkiye", "cities": [
	"İzmir", "Iğdır", "Siirt", "Şanlıurfa", "Çanakkale", "Isparta",
	"Muğla", "Niğde", "Trabzon", "Kırşehir", "Gümüşhane", "Edirne"
]}`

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

// play, şehir bilinirse nil, bilinmezse nedenini döndürür.
func play(ctx context.Context, lines <-chan string, city string) error {
	found, lives := "", 6
	for lives > 0 {
		fmt.Printf("%s (%d can): ", mask(city, found), lives)
		var guess string
		select {
		case line := <-lines:
			guess = upper(strings.TrimSpace(line))
		case <-ctx.Done():
			return ctx.Err()
		}
		if strings.Contains(city, guess) {
			found += guess
		} else {
			lives-- // kestirme: yinelenen ıska da sayılır
		}
		if mask(city, found) == city {
			return nil
		}
	}
	return errors.New("canın kalmadı")
}

func main() {
	var c country
	if err := json.Unmarshal([]byte(atlas), &c); err != nil {
		fmt.Println("Atlas okunamadı:", err)
		return
	}

	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	lines := make(chan string)
	go func() {
		keyboard := bufio.NewScanner(os.Stdin)
		for keyboard.Scan() {
			lines <- keyboard.Text()
		}
		cancel() // girdi bitti; beklemeye gerek yok
	}()

	fmt.Printf("%s: üç şehir, bir dakika!\n", c.Name)
	for _, n := range rand.Perm(len(c.Cities))[:3] {
		city := upper(c.Cities[n])
		if err := play(ctx, lines, city); err != nil {
			fmt.Printf("\nOlmadı: %v. Şehir: %s\n", err, city)
			return
		}
		fmt.Println("Bildin:", city)
	}
	fmt.Println("Adam kurtuldu!")
}
