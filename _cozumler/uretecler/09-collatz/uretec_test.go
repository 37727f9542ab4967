// 9. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdfmt "fmt"
	stdbig "math/big"
	stdrand "math/rand/v2"
	stdslices "slices"
	stdsync "sync"
	stdtime "time"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for round := range 150 {
		start := stdbig.NewInt(1 + rng.Int64N(int64(2+round*round)))
		if round%3 == 2 {
			// İkilik yazılışı 1'lerle biten sayı uzun süre tırmanır; kendisi 64 bite sığsa da yolda taşar.
			start.Lsh(start, uint(20+rng.IntN(60))).Sub(start, stdbig.NewInt(1+rng.Int64N(3)))
		}
		try(stdfmt.Sprintf("firstDrop(%v)", start), func() string { return stdfmt.Sprint(firstDrop(start)) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for round := range 30 {
		limit, count := 1+rng.Int64N(int64(3+round*round)), 1+rng.IntN(6)
		try(stdfmt.Sprintf("champions(%d): önce en çok %d rekortmen, sonra baştan hepsi", limit, count), func() string {
			same, first := champions(limit), []record{}
			for champion := range same {
				if first = append(first, champion); len(first) == count {
					break
				}
			}
			return stdfmt.Sprint(first, stdslices.Collect(same))
		})
	}
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	patience := 3 * stdtime.Second
	for round := range 40 {
		starts := make([]int64, rng.IntN(2+round/4))
		if round == 39 {
			starts = make([]int64, 130) // sabit sayıda işçiyle hepsi birden havalanamaz
		}
		for i := range starts {
			starts[i] = 1 + rng.Int64N(12)
		}
		factor := 2 + rng.Int64N(8)
		try(stdfmt.Sprintf("festival(%v, n → %d*n)", starts, factor), func() string {
			var mu stdsync.Mutex
			var flown []int64
			given, allUp, stuck := stdslices.Clone(starts), make(chan struct{}), false
			results := festival(given, func(start int64) int64 {
				mu.Lock()
				if flown = append(flown, start); len(flown) == len(starts) {
					close(allUp)
				}
				wait := patience
				mu.Unlock()
				select {
				case <-allUp:
				case <-stdtime.After(wait):
					// Bir kez takılan yanıt zaten yanlıştır; sonraki balonlar onu beklemez.
					mu.Lock()
					stuck, patience = stuck || wait > 0, 0
					mu.Unlock()
				}
				return factor * start
			})
			mu.Lock()
			defer mu.Unlock()
			stdslices.Sort(flown)
			result := stdfmt.Sprintf("%v, uçanlar %v", results, flown)
			if stuck {
				result = "balonların hepsi aynı anda havalanmadı; " + result
			}
			if !stdslices.Equal(given, starts) {
				result += "; starts değişti"
			}
			return result
		})
	}
}
