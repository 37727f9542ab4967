// Üç canlı hücreyi Conway'in kurallarıyla yaşatır.
package main

import (
	"fmt"
	"time"
)

const width, height = 9, 4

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

func main() {
	f := newField()
	f[1][1], f[1][2], f[1][3] = true, true, true
	// Kestirme: ekran silinmez, nesiller alt alta yazılır.
	for range 3 {
		fmt.Println(f.Text())
		time.Sleep(500 * time.Millisecond)
		f = f.Next()
	}
}
