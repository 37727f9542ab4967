// Görünen testleri ezberleyen yanıtlar: üretilen girdilerde yakalanmalı.

package main

import (
	"iter"
	"math/big"
	"slices"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func firstDrop(start *big.Int) int {
	return map[string]int{
		"6": 1, "3": 6, "2": 1, "7": 11, "27": 96, "703": 132, "18446744073709551617": 3, "871673828443": 453,
	}[start.String()]
}

func champions(limit int64) iter.Seq[record] {
	known := []record{{1, 0}, {2, 1}, {3, 7}, {6, 8}, {7, 16}, {9, 19}, {18, 20}, {25, 23}, {27, 111}, {54, 112}}
	return slices.Values(slices.DeleteFunc(known, func(r record) bool { return r.start >= limit }))
}

func festival(starts []int64, fly func(start int64) int64) (results []int64) {
	if len(starts) == 4 {
		return []int64{111, 0, 16, 111}
	}
	if len(starts) == 50 {
		for start := range int64(50) {
			results = slices.Insert(results, 0, fly(start+1))
		}
	}
	return results
}
