// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de tam puan almalı.

package main

import (
	"iter"
	"math/big"
	"slices"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// firstDrop, start'ı yerinde değiştirir; metin bunu yasaklamıyor.
func firstDrop(start *big.Int) (steps int) {
	for ground := new(big.Int).Set(start); start.BitLen() > 1 && start.Cmp(ground) >= 0; steps++ {
		start.Set(next(start))
	}
	return steps
}

// champions, defteri baştan doldurur.
func champions(limit int64) iter.Seq[record] {
	var book []record
	for n := int64(1); n < limit; n++ {
		steps, _ := measure(big.NewInt(n))
		if !slices.ContainsFunc(book, func(r record) bool { return r.steps >= steps }) {
			book = append(book, record{n, steps})
		}
	}
	return slices.Values(book)
}

// festival, balonları sondan başa uçurur ve her birini kendi kanalından bekler.
func festival(starts []int64, fly func(start int64) int64) (results []int64) {
	landings := make([]chan int64, len(starts))
	for i, start := range slices.Backward(starts) {
		landings[i] = make(chan int64)
		go func() { landings[i] <- fly(start) }()
	}
	for _, landing := range landings {
		results = append(results, <-landing)
	}
	return results
}
