// Hakem: her hamleyi denetler, geri çevirirse nedenini söyler.
// Kestirme: taşlara değil, yalnızca sütunların boyuna bakar.
//
//nolint:errorlint // rangeError hiç sarılmıyor; en dıştaki hatanın türüne bakmak yetiyor.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
)

const cols, rows = 7, 6

var errFull = errors.New("ağzına kadar dolu")

type rangeError struct{ low, high int }

func (e rangeError) Error() string {
	return fmt.Sprintf("%d ile %d arasında bir sayı değil", e.low, e.high)
}

func drop(heights []int, answer string) error {
	n, err := strconv.Atoi(answer)
	if err != nil || n < 1 || n > cols {
		return rangeError{1, cols}
	}
	if heights[n-1] == rows {
		return fmt.Errorf("%d. sütun: %w", n, errFull)
	}
	heights[n-1]++
	return nil
}

func report(err error) {
	switch e := err.(type) {
	case nil:
		fmt.Println("Tamam.")
	case rangeError:
		fmt.Println("Vitrinde", e.high, "sütun var.")
	default:
		fmt.Println("Olmadı:", e)
	}
	if errors.Is(err, errFull) {
		fmt.Println("Taşırma, tezgâh batıyor!")
	}
}

func main() {
	heights := make([]int, cols)
	heights[3] = rows - 1 // ortadaki sütunda tek bir yer kalmış
	keyboard := bufio.NewScanner(os.Stdin)
	fmt.Print("Sütun? ")
	for keyboard.Scan() {
		report(drop(heights, keyboard.Text()))
		fmt.Print("Sütun? ")
	}
}
