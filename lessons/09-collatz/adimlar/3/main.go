// Dört pilot, 10000'e kadar sayıları paylaşır ve en uzun uçuşu arar.
package main

import (
	"fmt"
	"iter"
	"sync"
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

func pilot(starts <-chan int, results chan<- int) {
	for start := range starts {
		results <- countSteps(start)
	}
}

func main() {
	starts := make(chan int)
	go func() {
		for n := range 10000 {
			starts <- n + 1
		}
		close(starts)
	}()

	results := make(chan int)
	var crew sync.WaitGroup
	for range 4 {
		crew.Go(func() { pilot(starts, results) })
	}
	go func() {
		crew.Wait()
		close(results)
	}()

	best := 0
	for steps := range results {
		best = max(best, steps)
	}
	fmt.Println("En uzun uçuş:", best)
}
