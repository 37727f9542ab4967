// Hafıza Oyunu'nun girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdfmt "fmt"
	stdrand "math/rand/v2"
	stdreflect "reflect"
	stdslices "slices"

	stdgame "example.com/gogiller/projects/memory/internal/game"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	names := map[stdgame.Outcome]string{stdgame.Ignored: "Ignored", stdgame.First: "First", stdgame.Pair: "Pair", stdgame.Mismatch: "Mismatch"}
	for range 150 {
		// Sonuçlar Flip'in verebileceği sırayla gelir: her hamle First ile başlar.
		var outcomes []stdgame.Outcome
		for flip := range rng.IntN(2*stdgame.Pairs + 1) {
			if flip > 0 && rng.IntN(5) == 0 {
				outcomes = append(outcomes, stdgame.Ignored)
			}
			switch {
			case flip%2 == 0:
				outcomes = append(outcomes, stdgame.First)
			case rng.IntN(3) == 0:
				outcomes = append(outcomes, stdgame.Mismatch)
			default:
				outcomes = append(outcomes, stdgame.Pair)
			}
		}
		var written []string
		for _, outcome := range outcomes {
			written = append(written, names[outcome])
		}
		try(stdfmt.Sprintf("longestStreak(%v)", written), func() string { return stdfmt.Sprint(longestStreak(outcomes)) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for round := range 200 {
		deck := stdgame.Shuffle(rng)
		g, untouched, seen := stdgame.New(deck), stdgame.New(deck), map[int]stdgame.Face{}
		flips := []int{}
		for range rng.IntN(3 + round/4) {
			pos := rng.IntN(stdgame.Size)
			if len(flips)%2 == 1 && rng.IntN(3) == 0 { // arada bir eşini açar ki masadan çiftler kalksın
				open := flips[len(flips)-1]
				if pos = stdslices.Index(deck[:], deck[open]); pos == open {
					pos += 1 + stdslices.Index(deck[open+1:], deck[open])
				}
			}
			if g.State(pos) != stdgame.Closed {
				continue
			}
			for _, table := range []*stdgame.Game{g, untouched} {
				table.Flip(pos)
				table.Settle()
			}
			flips, seen[pos] = append(flips, pos), deck[pos]
		}
		try(stdfmt.Sprintf("%v açıldıktan sonra whisper(g, %v)", flips, seen), func() string {
			result := "_, false"
			if pos, ok := whisper(g, seen); ok {
				result = stdfmt.Sprint(pos, ", true")
			}
			if !stdreflect.DeepEqual(g, untouched) {
				result += "; oyun değişti"
			}
			return result
		})
	}
}

// Olası girdilerin hepsi denenir. Milyarda bir sapma, hiçbirinin yedi basamaklı yazılışını değiştirmez.
func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for _, pairs := range rng.Perm(stdgame.Pairs + 1) {
		try(stdfmt.Sprintf("expectedMoves(%d)", pairs), func() string {
			moves := expectedMoves(pairs)
			if -1e-8 < moves && moves <= 0 {
				moves = 0 // "-0.0000000" yazılmasın
			}
			return stdfmt.Sprintf("%.7f", moves)
		})
	}
}
