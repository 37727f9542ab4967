// Sezar çarkı: klavyeden ya da bir dosyadan gelen satırları Türk alfabesiyle şifreler.
package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

var wheels = [][]rune{
	[]rune("abcçdefgğhıijklmnoöprsştuüvyz"),
	[]rune("ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"),
}

func turn(r rune, steps int) rune {
	for _, wheel := range wheels {
		if i := slices.Index(wheel, r); i >= 0 {
			n := len(wheel)
			return wheel[(i+steps%n+n)%n] // steps%n eksi çıkabilir; bir tur ekleriz
		}
	}
	return r
}

func encrypt(text string, steps int) string {
	secret := ""
	for _, r := range text {
		secret += string(turn(r, steps))
	}
	return secret
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	fmt.Print("Çark kaç adım dönsün? ")
	if !keyboard.Scan() {
		return
	}
	steps, err := strconv.Atoi(strings.TrimSpace(keyboard.Text()))
	if err != nil {
		fmt.Fprintln(os.Stderr, "Adım sayısı bir tam sayı olmalı.")
		os.Exit(1)
	}

	if len(os.Args) > 1 {
		data, err := os.ReadFile(os.Args[1])
		if err != nil {
			fmt.Fprintln(os.Stderr, "Hata:", err)
			os.Exit(1)
		}
		for line := range strings.Lines(string(data)) {
			fmt.Println("Şifreli:", encrypt(strings.TrimRight(line, "\r\n"), steps))
		}
		return
	}

	fmt.Print("Ne saklayalım? ")
	for keyboard.Scan() {
		fmt.Println("Şifreli:", encrypt(keyboard.Text(), steps))
		fmt.Print("Başka? ")
	}
}
