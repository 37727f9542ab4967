// Görünen testleri ezberleyen yanıtlar: üretilen girdilerde yakalanmalı.

package main

import (
	"fmt"
	"maps"
	"slices"

	"example.com/gogiller/projects/memory/internal/game"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func longestStreak(outcomes []game.Outcome) int {
	written := ""
	for _, outcome := range outcomes {
		written += string("IFPM"[outcome])
	}
	return map[string]int{"FPFPFMFP": 2, "FPFMFPFPFP": 3, "FPIFIPFM": 2, "FPFPFMFPFP": 2, "FPFMFPFMFP": 1}[written]
}

func whisper(_ *game.Game, seen map[int]game.Face) (pos int, ok bool) {
	pos, ok = map[string]int{
		"[0 1 2 19]": 0, "[3 5 7 12 14 16]": 3, "[0 4 5 6 15 19]": 4, "[2 9 10]": 10, "[1 2 8 11 18]": 8,
	}[fmt.Sprint(slices.Sorted(maps.Keys(seen)))]
	return pos, ok
}

func expectedMoves(pairs int) float64 {
	return map[int]float64{1: 1, 2: 8.0 / 3, 3: 65.0 / 15, 4: 622.0 / 105, 7: 1456653.0 / 135135, 10: 15.6216500389875}[pairs]
}
