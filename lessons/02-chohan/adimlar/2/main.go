// Krupiye ısınır: zar atar, laf atar, gelen toplamları sayar.
package main

import (
	"fmt"
	"math/rand/v2"
)

var remarks = map[int]string{
	2: "Ejderha bize bakıyor!",
	7: "Samuraylar duymasın!",
}

func roll() (int, int) {
	return rand.IntN(6) + 1, rand.IntN(6) + 1
}

func reveal(a, b int) {
	fmt.Println("Zarlar:", a, b)
	if remark, found := remarks[a+b]; found {
		fmt.Println(remark)
		delete(remarks, a+b) // aynı espri iki kez yapılmaz
	}
}

func main() {
	seen := map[int]int{}
	for range 3 {
		a, b := roll()
		reveal(a, b)
		seen[a+b]++
	}
	total := 0
	for sum, count := range seen {
		total += sum * count
	}
	fmt.Println(seen, "Toplam:", total)
}
