// Vitrinin başında sen ve rastgele oynayan çırak. Kestirme: dörtlüyü kendin gör.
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
}

func (b board) at(col, row int) byte {
	if col < 0 || col >= cols || row < 0 || row >= len(b.stacks[col]) {
		return '.'
	}
	return b.stacks[col][row]
}

func (b board) open(col int) bool { return 0 <= col && col < cols && len(b.stacks[col]) < rows }

func (b *board) drop(col int) {
	b.stacks[col] += string("OX"[b.turn%2])
	b.turn++
}

func (b board) draw() {
	for row := rows - 1; row >= 0; row-- {
		for col := range cols {
			fmt.Printf("|%c", b.at(col, row))
		}
		fmt.Println("|")
	}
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

type apprentice struct{}

func (apprentice) Move(board) (int, bool) { return rand.IntN(cols), true }

func main() {
	players := []Player{human{bufio.NewScanner(os.Stdin)}, apprentice{}}
	var b board
	for b.turn < cols*rows {
		col, ok := players[b.turn%2].Move(b)
		if !ok {
			return
		}
		if b.open(col) {
			b.drop(col)
		}
	}
	b.draw()
}
