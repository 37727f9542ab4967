package main

import (
	"iter"
	"math/big"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: Int64, büyük sayıları sessizce kırpıyor.
func firstDrop(start *big.Int) int {
	steps := 0
	for n := range chain(start) {
		if n.Int64() < start.Int64() {
			return steps
		}
		steps++
	}
	return 0
}

// Yanlış: yield false dese de devam ediyor.
func champions(limit int64) iter.Seq[record] {
	return func(yield func(record) bool) {
		best := int64(-1)
		for start := int64(1); start < limit; start++ {
			if steps := countSteps(start); steps > best {
				best = steps
				yield(record{start, steps})
			}
		}
	}
}

// Yanlış: sonuçları iniş sırasıyla diziyor.
func festival(starts []int64, fly func(start int64) int64) []int64 {
	radio := make(chan int64)
	for _, start := range starts {
		go func() { radio <- fly(start) }()
	}
	var results []int64
	for range starts {
		results = append(results, <-radio)
	}
	return results
}
