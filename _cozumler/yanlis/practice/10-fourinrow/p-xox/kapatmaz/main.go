package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
)

var (
	errTaken   = errors.New("dolu")
	errInvalid = errors.New("geçersiz")
)

var lines = [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

type board [9]byte

func (b board) won(mark byte) bool {
	for _, line := range lines {
		if b[line[0]] == mark && b[line[1]] == mark && b[line[2]] == mark {
			return true
		}
	}
	return false
}

type Player interface {
	Move(b board) (cell int, err error)
}

type human struct{ keyboard *bufio.Scanner }

func (h human) Move(b board) (int, error) {
	fmt.Printf("%s\n%s\n%s\nGöz (1-9)? ", b[:3], b[3:6], b[6:])
	if !h.keyboard.Scan() {
		return 0, io.EOF
	}
	n, err := strconv.Atoi(strings.TrimSpace(h.keyboard.Text()))
	if err != nil || n < 1 || n > 9 {
		return 0, errInvalid
	}
	if b[n-1] != '.' {
		return 0, errTaken
	}
	return n - 1, nil
}

type computer struct{}

func (computer) Move(b board) (int, error) {
	var free []int
	for cell, mark := range b {
		if mark == '.' {
			free = append(free, cell)
		}
	}
	for _, mark := range []byte{'O'} {
		for _, cell := range free {
			next := b
			next[cell] = mark
			if next.won(mark) {
				return cell, nil
			}
		}
	}
	return free[rand.IntN(len(free))], nil
}

func main() {
	person := human{bufio.NewScanner(os.Stdin)}
	players := []Player{person, person}
	if slices.Contains(os.Args[1:], "kalfa") {
		players[1] = computer{}
	}
	b := board{'.', '.', '.', '.', '.', '.', '.', '.', '.'}
	for turn := 0; turn < len(b); {
		cell, err := players[turn%2].Move(b)
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			fmt.Println("Olmaz:", err)
			continue
		}
		mark := "XO"[turn%2]
		b[cell] = mark
		fmt.Printf("Tahta: %s\n", b[:])
		if b.won(mark) {
			fmt.Printf("Sonuç: %c\n", mark)
			return
		}
		turn++
	}
	fmt.Println("Sonuç: berabere")
}
