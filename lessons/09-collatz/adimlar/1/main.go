// Balon 27'den kalkar; 100'ü aşınca gözden kaybolur.
package main

import (
	"fmt"
	"iter"
)

// Kestirme: çok büyük sayılar int'e sığmaz.
func next(n int) int {
	if n%2 == 0 {
		return n / 2
	}
	return 3*n + 1
}

func chain(start int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for n := start; n != 1; n = next(n) {
			if !yield(n) {
				return
			}
		}
		yield(1)
	}
}

func main() {
	for n := range chain(27) {
		if n > 100 {
			break
		}
		fmt.Print(n, " ")
	}
	fmt.Println("Bulutlara girdik!")
}
