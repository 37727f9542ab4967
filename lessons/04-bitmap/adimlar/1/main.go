// Tabelacı, yazdığın kelimeleri ölçer ve üç harfe kısaltır.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	fmt.Print("Tabelada ne yazsın? ")
	if !keyboard.Scan() {
		return
	}
	words := strings.Fields(keyboard.Text())
	fmt.Println(len(words), "kelime")
	for _, word := range words {
		letters := []rune(word)
		short := letters[:min(3, len(letters))]
		fmt.Printf("%s: %d bayt, %d harf, baş harfi %c, kısası %s\n",
			word, len(word), len(letters), letters[0], string(short))
	}
}
