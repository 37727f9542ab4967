// Üç balon birlikte uçar; adımlarını aynı seyir defterine yazar.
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

type logbook struct {
	mu    sync.Mutex
	total int
}

func (l *logbook) add(steps int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.total += steps
}

func main() {
	var book logbook
	var crew sync.WaitGroup
	for _, start := range []int{7, 27, 97} {
		crew.Go(func() { book.add(countSteps(start)) })
	}
	crew.Wait()
	fmt.Println("Toplam adım:", book.total)
}
