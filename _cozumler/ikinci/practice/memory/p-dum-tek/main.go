// Düm tek: usul tek bir yazıda, rekor bir map'te durur.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
)

type drummer struct{ played string }

func (d *drummer) strike(count int) {
	fresh := ""
	for range count {
		fresh += " " + [4]string{"şak", "ka", "tek", "düm"}[rand.IntN(4)]
	}
	d.played += fresh
	fmt.Printf("🥁 Davul:%s\nHadi bakalım, ne çaldım? ", fresh)
}

func main() {
	fmt.Println("Mahallenin davulcusu geldi, kulak ver!")
	var d drummer
	d.strike(3)
	points := 0
	for in := bufio.NewScanner(os.Stdin); in.Scan(); points++ {
		if !slices.Equal(strings.Fields(in.Text()), strings.Fields(d.played)) {
			fmt.Printf("Sonuç: Yanlış! Doğrusu şuydu:%s\n", d.played)
			break
		}
		fmt.Println("Sonuç: Doğru, kulağına sağlık.")
		d.strike(1)
	}
	fmt.Printf("\nPuan: %d tur\n", points)

	saved := map[string]int{}
	if data, err := os.ReadFile("rekor.json"); err != nil || json.Unmarshal(data, &saved) != nil {
		saved = map[string]int{}
	}
	saved["rekor"] = max(saved["rekor"], points)
	data, err := json.MarshalIndent(saved, "", "  ")
	if err == nil {
		err = os.WriteFile("rekor.json", data, 0o644)
	}
	if err != nil {
		fmt.Println("Deftere yazamadım:", err)
	}
	fmt.Printf("Rekor: %d tur\n", saved["rekor"])
}
