package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var cells = strings.Split(".........", "")

func rows() map[string]string {
	found := map[string]string{}
	for _, line := range strings.Fields("012 345 678 036 147 258 048 246") {
		for _, digit := range line {
			found[line] += cells[digit-'0']
		}
	}
	return found
}

func put(cell int, mark string) {
	cells[cell] = mark
	fmt.Println(mark, "oynadı. Tahta:", strings.Join(cells, " "))
	for _, row := range rows() {
		if row == mark+mark+mark {
			fmt.Printf("Sonuç: %s kazandı, çaylar ötekinden!\n", mark)
			os.Exit(0)
		}
	}
	if !strings.Contains(strings.Join(cells, ""), ".") {
		fmt.Println("Sonuç: Berabere.")
		os.Exit(0)
	}
}

func choose() int {
	for _, pair := range []string{"OO", "XX"} {
		for line, row := range rows() {
			if strings.ReplaceAll(row, ".", "") == pair {
				return int(line[strings.Index(row, ".")] - '0')
			}
		}
	}
	if cells[4] == "." {
		return 4
	}
	return strings.Index(strings.Join(cells, ""), ".")
}

func main() {
	fmt.Println("Tahta boş, sonuç belirsiz. Buyur!")
	mark, other := "X", "O"
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		text := in.Text()
		switch {
		case len(text) != 1 || text < "1" || text > "9":
			fmt.Println("Olmaz: GEÇERSİZ göz")
		case cells[text[0]-'1'] != ".":
			fmt.Println("Hop! Olmaz: dolu orası.")
		case len(os.Args) > 1:
			put(int(text[0]-'1'), "X")
			put(choose(), "O")
		default:
			put(int(text[0]-'1'), mark)
			mark, other = other, mark
		}
	}
}
