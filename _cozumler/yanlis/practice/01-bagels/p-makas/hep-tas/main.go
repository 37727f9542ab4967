package main

import "fmt"

func main() {
	results := map[string]string{"taş": "berabere", "kağıt": "kazandın", "makas": "kaybettin"}
	for {
		var hand string
		if _, err := fmt.Scan(&hand); err != nil {
			return
		}
		if results[hand] == "" {
			fmt.Println("Sonuç: geçersiz")
			continue
		}
		fmt.Println("Manav: taş\nSonuç:", results[hand])
	}
}
