// Bahçıvan: fidan ek, büyümesini izle, beğenmezsen zamanı geri al.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
)

const width, height = 40, 8

var seedling = Field{
	{false, true, true},
	{true, true, false},
	{false, true, false},
}

type Field [][]bool

func newField() Field {
	f := make(Field, height)
	for y := range f {
		f[y] = make([]bool, width)
	}
	return f
}

func (f Field) Text() string {
	symbols := map[bool]string{false: ".", true: "O"}
	text := ""
	for _, row := range f {
		for _, alive := range row {
			text += symbols[alive]
		}
		text += "\n"
	}
	return text
}

func (f Field) Neighbours(x, y int) int {
	count := 0
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if (dx != 0 || dy != 0) && f[(y+dy+height)%height][(x+dx+width)%width] {
				count++
			}
		}
	}
	return count
}

func (f Field) Next() Field {
	next := newField()
	for y, row := range f {
		for x, alive := range row {
			n := f.Neighbours(x, y)
			next[y][x] = n == 3 || (alive && n == 2)
		}
	}
	return next
}

func (f Field) Plant(x, y int) Field {
	next := slices.Clone(f)
	for i, row := range seedling {
		next[y+i] = slices.Clone(f[y+i])
		copy(next[y+i][x:], row)
	}
	return next
}

func (f Field) Save(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close() // kestirme: Close'un hatasına bakmıyoruz
	_, err = fmt.Fprint(file, f.Text())
	return err
}

func main() {
	history := []Field{newField()}
	keyboard := bufio.NewScanner(os.Stdin)
	fmt.Print("Üç fidanla nüfusu 50 yapabilir misin? (ek, Enter, geri, kaydet, yeter) ")
	// Kestirme: fidanları sen sayarsın; tanınmayan her komut da Enter sayılır.
	for keyboard.Scan() && keyboard.Text() != "yeter" {
		f := history[len(history)-1]
		switch keyboard.Text() {
		case "ek":
			history = append(history, f.Plant(rand.IntN(width-2), rand.IntN(height-2)))
		case "geri":
			history = history[:max(len(history)-1, 1)]
		case "kaydet":
			if err := f.Save("bahce.cells"); err != nil {
				fmt.Println("Kaydedemedim:", err)
			}
		default:
			history = append(history, f.Next())
		}
		text := history[len(history)-1].Text()
		fmt.Printf("%sNüfus %d> ", text, strings.Count(text, "O"))
	}
}
