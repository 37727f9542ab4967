package main

import (
	"errors"
	"slices"
	"strings"
)

const (
	letters = "ABCDEFGHIJKL" // sütunların adları
	maxSize = len(letters)
)

// Bir hamle bu üç nedenle geri çevrilebilir.
var (
	errNoColumn = errors.New("böyle bir sütun yok")
	errFull     = errors.New("o sütun ağzına kadar dolu")
	errOver     = errors.New("oyun zaten bitmiş")
)

// disc, iki tarafın taşıdır. Oyuna hep simit başlar.
type disc int

const (
	simit disc = iota
	baklava
)

func (d disc) other() disc { return 1 - d }

// cell, tahtanın bir gözüdür. En alttaki satır 0'dır.
type cell struct{ col, row int }

// Bir dörtlü dört yönde uzanabilir: sağa, yukarı, yükselen çapraz, alçalan çapraz.
var fourWays = [4]cell{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

type board struct {
	cols, rows int
	moves      []int           // şimdiye kadar oynanan sütunlar
	stacks     [maxSize][]disc // her sütunun taşları, alttan üste
}

func newBoard(cols, rows int) *board { return &board{cols: cols, rows: rows} }

func (b *board) turn() disc         { return disc(len(b.moves) % 2) }
func (b *board) left() int          { return b.cols*b.rows - len(b.moves) }
func (b *board) height(col int) int { return len(b.stacks[col]) }
func (b *board) over() bool         { return b.won() || b.left() == 0 }

// lastCell, son taşın düştüğü gözü verir. Tahta boşken çağrılmaz.
func (b *board) lastCell() cell {
	col := b.moves[len(b.moves)-1]
	return cell{col, b.height(col) - 1}
}

// won, son hamleyi yapanın kazanıp kazanmadığını söyler.
func (b *board) won() bool {
	return len(b.moves) > 0 && b.inFour(b.lastCell())
}

// inFour, gözün tamamlanmış bir dörtlüde olup olmadığını söyler.
func (b *board) inFour(c cell) bool {
	if c.row >= min(b.height(c.col), b.rows) {
		return false
	}
	for _, step := range fourWays {
		if 1+b.alike(c, step)+b.alike(c, cell{-step.col, -step.row}) >= 4 {
			return true
		}
	}
	return false
}

// alike, c'deki taşın ardından step yönünde aynı taştan kaç tane geldiğini sayar.
func (b *board) alike(c, step cell) (n int) {
	d := b.stacks[c.col][c.row]
	col, row := c.col+step.col, c.row+step.row
	for 0 <= col && col < b.cols && 0 <= row && row < b.height(col) && b.stacks[col][row] == d {
		col, row, n = col+step.col, row+step.row, n+1
	}
	return n
}

// check, col sütununa oynanabiliyorsa nil, oynanamıyorsa nedenini döndürür.
func (b *board) check(col int) error {
	switch {
	case b.over():
		return errOver
	case col < 0 || col >= b.cols:
		return errNoColumn
	case b.height(col) == b.rows:
		return errFull
	}
	return nil
}

// drop, verilen sütunlara sırayla birer taş bırakır. Hamleleri denetlemez; o, check'in işi.
func (b *board) drop(cols ...int) {
	for _, col := range cols {
		b.stacks[col] = append(b.stacks[col], b.turn())
		b.moves = append(b.moves, col)
	}
}

// undo, son hamleyi geri alır.
func (b *board) undo() {
	c := b.lastCell()
	b.moves = b.moves[:len(b.moves)-1]
	b.stacks[c.col] = b.stacks[c.col][:c.row]
}

// replay, "DDCE" ya da "d, d, c, e" gibi yazılmış hamleleri oynar; ilk yanlışta durur.
func (b *board) replay(moves string) error {
	for _, letter := range strings.NewReplacer(" ", "", ",", "").Replace(moves) {
		col := column(string(letter))
		if err := b.check(col); err != nil {
			return err
		}
		b.drop(col)
	}
	return nil
}

// column, harfi sütun numarasına çevirir; sütun harfi değilse -1 verir.
// fold sayesinde I, ı, İ ve i aynı sütundur.
func column(letter string) int {
	return slices.Index(strings.Split(fold(letters), ""), fold(letter))
}
