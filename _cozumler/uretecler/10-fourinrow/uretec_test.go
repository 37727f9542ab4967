// 10. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stderrors "errors"
	stdfmt "fmt"
	stdrand "math/rand/v2"
	stdslices "slices"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 100 {
		cols, moves := 4+rng.IntN(9), make([]int, rng.IntN(8))
		for i := range moves {
			moves[i] = rng.IntN(cols)
		}
		try(stdfmt.Sprintf("mirror(%d, %v...)", cols, moves), func() string {
			given := stdslices.Clone(moves)
			result := stdfmt.Sprint(mirror(cols, given...))
			if !stdslices.Equal(given, moves) {
				result += "; verilen dilim değişti"
			}
			return result
		})
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 300 {
		b, story := defterPosition(rng)
		try(story+" Move(b)", defterWatch(b, func() string {
			col, err := copycat{}.Move(b)
			switch {
			case stderrors.Is(err, errOver):
				return "hata: errOver"
			case err != nil:
				return "hata"
			}
			return stdfmt.Sprint(col)
		}))
	}
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 150 {
		b, story := defterPosition(rng)
		// Tahta genişledikçe arama pahalanır; derine yalnızca dar tahtada iniyoruz.
		n := rng.IntN(3)
		if b.cols <= 5 {
			n = rng.IntN(4)
		}
		if b.cols == 4 && rng.IntN(4) == 0 {
			n = 4
		}
		try(stdfmt.Sprintf("%s winsIn(b, %d)", story, n), defterWatch(b, func() string { return stdfmt.Sprint(winsIn(b, n)) }))
	}
}

// defterPosition, kurallara uygun bir konum kurar. Kazandıran hamleleri çoğunlukla geri alır;
// böylece açık tehditler, dolu sütunlar ve beraberlikler sık çıkar.
func defterPosition(rng *stdrand.Rand) (b *board, story string) {
	b = newBoard(4+rng.IntN(1+rng.IntN(9)), 4+rng.IntN(1+rng.IntN(5)))
	for range rng.IntN(1 + rng.IntN(60)) {
		col := rng.IntN(b.cols)
		if b.check(col) != nil {
			continue
		}
		if b.drop(col); b.won() && rng.IntN(8) > 0 {
			b.undo()
		}
	}
	moves := ""
	for _, col := range b.moves {
		moves += letters[col : col+1]
	}
	return b, stdfmt.Sprintf("%d×%d tahtada %q sonrasında", b.cols, b.rows, moves)
}

// defterWatch, gözleme tahtanın değişip değişmediğini de ekler.
func defterWatch(b *board, observe func() string) func() string {
	state := func() string { return stdfmt.Sprint(b.cols, b.rows, b.moves, b.stacks) }
	return func() string {
		before, result := state(), observe()
		if state() != before {
			result += "; tahta değişti"
		}
		return result
	}
}
