// Vitrin: iki kişi sırayla taş bırakır. Kestirme: dörtlüyü kendin gör.
package main

import (
	"bufio"
	"fmt"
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

func main() {
	var b board
	keyboard := bufio.NewScanner(os.Stdin)
	fmt.Print("Sütun (1-7)? ")
	for keyboard.Scan() {
		if n, err := strconv.Atoi(keyboard.Text()); err == nil && b.open(n-1) {
			b.drop(n - 1)
			b.draw()
		}
		fmt.Print("Sütun (1-7)? ")
	}
}
