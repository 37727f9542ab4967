// Dörtlüyü bul: sen (O), ilerisini gören kalfaya (X) karşı.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
)

const cols, rows = 7, 6

type board struct {
	stacks [cols]string // her sütunun taşları, alttan üste: "OXO"
	turn   int
	won    bool // son taş kazandırdı mı?
}

func (b board) at(col, row int) byte {
	if col < 0 || col >= cols || row < 0 || row >= len(b.stacks[col]) {
		return '.'
	}
	return b.stacks[col][row]
}

func (b board) open(col int) bool { return 0 <= col && col < cols && len(b.stacks[col]) < rows }

func (b *board) drop(col int) {
	disc, row := "OX"[b.turn%2], len(b.stacks[col])
	b.stacks[col] += string(disc)
	b.turn++
	for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		length := 1 + b.streak(disc, col, row, d[0], d[1]) + b.streak(disc, col, row, -d[0], -d[1])
		b.won = b.won || length >= 4
	}
}

func (b board) draw() {
	for row := rows - 1; row >= 0; row-- {
		for col := range cols {
			fmt.Printf("|%c", b.at(col, row))
		}
		fmt.Println("|")
	}
}

func (b board) streak(disc byte, col, row, dx, dy int) int {
	if b.at(col+dx, row+dy) != disc {
		return 0
	}
	return 1 + b.streak(disc, col+dx, row+dy, dx, dy)
}

func think(b board, depth int) (best, score int) {
	if b.won {
		return 0, -1 - depth // rakip kazandı; ne kadar erkense o kadar kötü
	}
	if depth == 0 || b.turn == cols*rows {
		return 0, 0
	}
	score = -100 // her puandan kötü
	for _, col := range rand.Perm(cols) {
		if !b.open(col) {
			continue
		}
		next := b
		next.drop(col)
		if _, reply := think(next, depth-1); -reply > score {
			best, score = col, -reply
		}
	}
	return best, score
}

type Player interface {
	Move(b board) (col int, ok bool)
}

type human struct{ keyboard *bufio.Scanner }

func (h human) Move(b board) (int, bool) {
	b.draw()
	fmt.Print("Sütun (1-7)? ")
	ok := h.keyboard.Scan()
	n, _ := strconv.Atoi(h.keyboard.Text()) // kestirme: sayı değilse 0 olur, yeniden sorulur
	return n - 1, ok
}

type computer struct{ depth int }

func (c computer) Move(b board) (int, bool) {
	col, _ := think(b, c.depth)
	return col, true
}

func main() {
	players := []Player{human{bufio.NewScanner(os.Stdin)}, computer{depth: 4}}
	var b board
	for !b.won && b.turn < cols*rows {
		col, ok := players[b.turn%2].Move(b)
		if !ok {
			return
		}
		if b.open(col) {
			b.drop(col)
		}
	}
	b.draw()
	if b.won {
		fmt.Printf("%c kazandı!\n", "XO"[b.turn%2])
	} else {
		fmt.Println("Berabere.")
	}
}
