package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"unicode"
)

func main() {
	fmt.Println("Kulak misafiri hazır. Her sözcük sayılır, favori sonda.")
	seen := map[string]int{}
	top, record := "", 0
	in := bufio.NewReader(os.Stdin)
	for n := 1; ; n++ {
		fmt.Printf("%d> ", n)
		line, err := in.ReadString('\n')
		if err != nil {
			break
		}
		words := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) })
		fresh := 0
		for _, word := range words {
			word = strings.ToUpperSpecial(unicode.TurkishCase, word)
			if seen[word]++; seen[word] == 1 {
				fresh++
			}
			if seen[word] >= record {
				top, record = word, seen[word]
			}
		}
		fmt.Printf("Sözcük: %d tane\n  Yeni: %d (dağarcık %d)\n", len(words), fresh, len(seen))
	}
	if record == 0 {
		fmt.Print("Favori: YOK, çıt çıkmadı.")
		return
	}
	fmt.Printf("** Favori: %q (%d kez) **", top, record)
}
