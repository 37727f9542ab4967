package main

import "testing"

// drawnGame, 4×4'lük tahtayı dörtlü çıkmadan doldurur: satırlar OO◆◆ ile ◆◆OO arasında gidip gelir.
const drawnGame = "ACBDCADBACBDCADB"

// position, verilen hamlelerin oynandığı bir tahta kurar.
func position(t testing.TB, cols, rows int, moves string) *board {
	t.Helper()
	b := newBoard(cols, rows)
	if err := b.replay(moves); err != nil {
		t.Fatalf("replay(%q): %v", moves, err)
	}
	return b
}
