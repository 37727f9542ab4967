// Kareli kâğıda üç canlı hücre koyar.
package main

import "fmt"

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

func main() {
	f := newField()
	f[1][1], f[1][2], f[1][3] = true, true, true
	fmt.Print(f.Text())
}
