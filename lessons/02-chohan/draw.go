package main

import (
	"fmt"

	"github.com/fatih/color"
)

// faceNames, zarın yüzlerini Japonca sayar. Evet, beşin adı gerçekten "go".
var faceNames = map[int]string{1: "ichi", 2: "ni", 3: "san", 4: "shi", 5: "go", 6: "roku"}

// pips, her yüzün beneklerini üç satır hâlinde tutar.
var pips = map[int][]string{
	1: {"     ", "  ●  ", "     "},
	2: {"●    ", "     ", "    ●"},
	3: {"●    ", "  ●  ", "    ●"},
	4: {"●   ●", "     ", "●   ●"},
	5: {"●   ●", "  ●  ", "●   ●"},
	6: {"●   ●", "●   ●", "●   ●"},
}

// drawDice, iki zarı yan yana çizer, altlarına da adlarını yazar.
func drawDice(a, b int) string {
	picture := "  ┌───────┐  ┌───────┐\n"
	for row := range 3 {
		picture += fmt.Sprintf("  │ %s │  │ %s │\n", pipRow(a, row), pipRow(b, row))
	}
	return picture + fmt.Sprintf("  └───────┘  └───────┘\n     %-11s%s\n", faceNames[a], faceNames[b])
}

// pipRow, bir yüzün bir satırını verir. Japon zarlarında birin beneği kırmızıdır.
func pipRow(face, row int) string {
	if face == 1 {
		return color.RedString(pips[face][row])
	}
	return pips[face][row]
}
