package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
)

func main() {
	fmt.Println("*** ŞİFRE MAKİNESİ *** Hata yapmaz, sır vermez.")
	source := os.Stdin
	if len(os.Args) == 2 {
		var err error
		if source, err = os.Open(os.Args[1]); err != nil {
			log.Fatal("Hata: tarif kayıp!")
		}
	}
	var key int
	fmt.Print("Şifre anahtarı: ")
	fmt.Scanln(&key)
	for key < 0 {
		key += 29
	}
	table := map[rune]rune{}
	for _, alphabet := range []string{"ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", "abcçdefgğhıijklmnoöprsştuüvyz"} {
		letters := []rune(alphabet)
		for i, r := range letters {
			table[r] = letters[(i+key)%29]
		}
	}
	for lines := bufio.NewScanner(source); lines.Scan(); {
		fmt.Print("Tık tık tık...\n  Şifreli:   ")
		for _, r := range lines.Text() {
			if other, ok := table[r]; ok {
				r = other
			}
			fmt.Printf("%c", r)
		}
		fmt.Println()
	}
	fmt.Println("Okuduktan sonra yak.")
}
