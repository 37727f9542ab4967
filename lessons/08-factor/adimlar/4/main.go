// Saate karşı dört sayı bozarsın; böleni en bol üçü vitrine girer.
package main

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"
)

func divisors(n int64) []int64 {
	var found []int64
	root := int64(math.Sqrt(float64(n))) // Kestirme: dev sayılarda şaşabilir.
	for d := int64(1); d <= root; d++ {
		if n%d == 0 {
			found = append(found, d, n/d)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func spaced[T any](items ...T) string {
	var words []string
	for _, item := range items {
		words = append(words, fmt.Sprint(item))
	}
	return strings.Join(words, " ")
}

func race(keyboard *bufio.Scanner, n int64, now func() time.Time) (time.Duration, bool) {
	start := now()
	fmt.Printf("%d: bölenleri? ", n)
	for keyboard.Scan() {
		// Kestirme: bölenler küçükten büyüğe, birer boşlukla yazılmalı.
		if keyboard.Text() == spaced(divisors(n)...) {
			return now().Sub(start), true
		}
		fmt.Print("Terazi şaştı. Yeniden: ")
	}
	return 0, false
}

type shelf[T comparable] struct {
	items   []T
	compare func(a, b T) int
}

func (s *shelf[T]) add(item T) {
	if !slices.Contains(s.items, item) {
		s.items = append(s.items, item)
	}
	slices.SortFunc(s.items, s.compare)
	s.items = s.items[:min(3, len(s.items))]
}

func richerFirst(a, b int64) int {
	return cmp.Or(cmp.Compare(len(divisors(b)), len(divisors(a))), cmp.Compare(a, b))
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	best := shelf[int64]{compare: richerFirst}
	var total time.Duration
	for range 4 {
		n := rand.Int64N(50) + 1
		elapsed, ok := race(keyboard, n, time.Now)
		if !ok {
			return
		}
		total += elapsed
		best.add(n)
	}
	fmt.Printf("%.1f saniye! Vitrin: %s\n", total.Seconds(), spaced(best.items...))
}
