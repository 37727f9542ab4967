// Collatz Gibi Düşün: balonun kaç adımda ineceğini on saniyede tahmin et.
package main

import (
	"bufio"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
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

func countSteps(start int) int {
	steps := -1 // ilk sayı adım sayılmaz
	for range chain(start) {
		steps++
	}
	return steps
}

func listen() <-chan string {
	lines := make(chan string)
	go func() {
		keyboard := bufio.NewScanner(os.Stdin)
		for keyboard.Scan() {
			lines <- keyboard.Text()
		}
		close(lines)
	}()
	return lines
}

func await(lines <-chan string) (string, bool) {
	select {
	case line, ok := <-lines:
		return line, ok
	case <-time.After(10 * time.Second):
		fmt.Print("Süre doldu!")
		return "", false
	}
}

func main() {
	lines := listen()
	total := 0
	for range 5 {
		start := rand.IntN(20) + 1
		fmt.Printf("Kalkış %d. Kaç adımda ineriz? ", start)
		line, ok := await(lines)
		if !ok {
			break
		}
		guess, err := strconv.Atoi(strings.TrimSpace(line))
		if err != nil || guess < 0 {
			// Kestirme: yeniden sormuyoruz, bu uçuş yanıyor.
			fmt.Println("Rüzgârdan duyamadım; 0 ya da daha büyük bir sayı yaz.")
			continue
		}
		steps := countSteps(start)
		miss := max(guess-steps, steps-guess)
		total += max(10-miss, 0)
		fmt.Println(slices.Collect(chain(start)), steps, "adım")
	}
	fmt.Println("\nPuanın:", total)
}
