// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de puan almalılar.

package main

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func backwards(text string) string {
	return uniseg.ReverseString(norm.NFC.String(text))
}

// frame, bütün satırlar sığana kadar çerçeveyi birer hücre genişletir.
func frame(lines []string) []string {
	edge := ""
	for slices.ContainsFunc(lines, func(line string) bool { return uniseg.StringWidth(line) > len(edge) }) {
		edge += "-"
	}
	framed := slices.Repeat([]string{"+" + edge + "+"}, len(lines)+2)
	for i, line := range lines {
		for uniseg.StringWidth(line) < len(edge) {
			line += " "
		}
		framed[i+1] = "|" + line + "|"
	}
	return framed
}

// outline, her boyalı hücreye komşularını saydırır; dört kez sayılan hücre silinir.
func outline(picture []string) []string {
	touched := map[[2]int]int{}
	for y, row := range picture {
		for x, cell := range row {
			if cell == '#' {
				for _, p := range [][2]int{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
					touched[p]++
				}
			}
		}
	}
	hollow := make([]string, len(picture))
	for y, row := range picture {
		cells := strings.Split(row, "")
		for x := range cells {
			if touched[[2]int{x, y}] == 4 {
				cells[x] = " "
			}
		}
		hollow[y] = strings.Join(cells, "")
	}
	return hollow
}
