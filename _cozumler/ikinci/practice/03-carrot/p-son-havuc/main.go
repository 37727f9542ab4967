package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var in = bufio.NewReader(os.Stdin)

func ask(question string) string {
	fmt.Print(question)
	line, err := in.ReadString('\n')
	if err != nil {
		fmt.Println("Yarım kaldı!")
		os.Exit(0)
	}
	return strings.TrimSpace(line)
}

func main() {
	fmt.Println("Bahçe hazır, sıra sizde. Kazanan havuçlu kek yer.")
	names := []string{ask("Birinci tavşan: "), ask("İkinci tavşan: ")}
	rows, baskets := []int{3, 5, 7}, []int{0, 0}
	for moves := 0; ; {
		fmt.Println("Bahçe:", rows)
		for i, n := range rows {
			fmt.Println(i+1, strings.Repeat("🥕", n))
		}
		if baskets[0]+baskets[1] == 15 {
			fmt.Printf("** Kazanan: %s! **\nSepetler: %d-%d", strings.ToUpper(names[(moves-1)%2]), baskets[0], baskets[1])
			return
		}
		fmt.Printf("Sıra: %s, haydi!\n", names[moves%2])
		var row, n int
		_, err := fmt.Sscan(ask("Nereden, kaç tane? "), &row, &n)
		if err != nil || row < 1 || row > 3 || n < 1 || n > rows[row-1] {
			fmt.Println("Hata: olmadı, bir daha dene.")
			continue
		}
		rows[row-1] -= n
		baskets[moves%2] += n
		moves++
	}
}
