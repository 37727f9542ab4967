// Sarraf bir sayının kaç böleni olduğunu sorar ve süre tutar.
package main

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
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

func race(keyboard *bufio.Scanner, n int64, now func() time.Time) (time.Duration, bool) {
	start := now()
	fmt.Printf("%d: kaç böleni var? ", n)
	for keyboard.Scan() {
		if keyboard.Text() == fmt.Sprint(len(divisors(n))) {
			return now().Sub(start), true
		}
		fmt.Print("Terazi şaştı. Yeniden: ")
	}
	return 0, false
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	if elapsed, ok := race(keyboard, rand.Int64N(50)+1, time.Now); ok {
		fmt.Printf("%.1f saniye!\n", elapsed.Seconds())
	}
}
