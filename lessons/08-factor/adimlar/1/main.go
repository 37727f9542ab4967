// Sarraf, yazdığın sayıyı bölenlerine bozar.
package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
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

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	fmt.Print("Sayı: ")
	for keyboard.Scan() {
		n, err := strconv.ParseInt(keyboard.Text(), 10, 64)
		if err == nil && n > 0 {
			fmt.Println(divisors(n))
		}
		fmt.Print("Sayı: ")
	}
}
