package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"
)

func (d disc) String() string {
	if d == simit {
		return color.HiYellowString("O")
	}
	return color.HiGreenString("◆")
}

// draw, tahtayı çizer. Taşlar alttan dizilir, ekran ise üstten yazılır;
// bu yüzden satırları geriye doğru sayıyoruz.
func draw(out io.Writer, b *board) {
	fmt.Fprintf(out, "\n  %s\n", strings.Join(strings.Split(letters[:b.cols], ""), "  "))
	for row := b.rows - 1; row >= 0; row-- {
		fmt.Fprint(out, "│")
		for col := range b.cols {
			fmt.Fprint(out, face(b, cell{col, row}))
		}
		fmt.Fprintln(out, "│")
	}
	fmt.Fprintf(out, "└%s┘\n", strings.Repeat("───", b.cols))
}

// face, bir gözü üç karakterle gösterir. Parantezler, renk yokken de işe yarar.
func face(b *board, c cell) string {
	if c.row >= b.height(c.col) {
		return " · "
	}
	d := b.stacks[c.col][c.row]
	switch {
	case b.inFour(c):
		return color.HiRedString("[") + d.String() + color.HiRedString("]")
	case c == b.lastCell():
		return "(" + d.String() + ")"
	}
	return " " + d.String() + " "
}
