// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de tam puan almalı.

package main

import (
	"fmt"
	"slices"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func mirror(cols int, moves ...int) []int {
	if len(moves) == 0 {
		return nil
	}
	return append([]int{cols - moves[0] - 1}, mirror(cols, moves[1:]...)...)
}

type copycat struct{}

func (copycat) Name() string { return "Tekir" }

// after, hamleyi tahtanın bir kopyasında oynar.
func after(b *board, col int) *board {
	twin := newBoard(b.cols, b.rows)
	twin.drop(b.moves...)
	twin.drop(col)
	return twin
}

func playable(b *board) (cols []int) {
	for col := range b.cols {
		if b.check(col) == nil {
			cols = append(cols, col)
		}
	}
	return cols
}

func (copycat) Move(b *board) (int, error) {
	cols := playable(b)
	if len(cols) == 0 {
		return -1, fmt.Errorf("miyav: %w", errOver)
	}
	if i := slices.IndexFunc(cols, func(col int) bool { return after(b, col).won() }); i >= 0 {
		return cols[i], nil
	}
	if n := len(b.moves); n > 0 && slices.Contains(cols, b.moves[n-1]) {
		return b.moves[n-1], nil
	}
	return cols[0], nil
}

func winsIn(b *board, n int) bool {
	return n > 0 && slices.ContainsFunc(playable(b), func(col int) bool {
		mine := after(b, col)
		if mine.over() || n == 1 {
			return mine.won()
		}
		return !slices.ContainsFunc(playable(mine), func(reply int) bool { return !winsIn(after(mine, reply), n-1) })
	})
}
