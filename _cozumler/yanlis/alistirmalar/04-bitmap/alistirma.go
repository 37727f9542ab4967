package main

import (
	"fmt"
	"slices"
	"strings"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: rune'ları çeviriyor; bayraklar ve çengeller bozuluyor.
func backwards(text string) string {
	runes := []rune(text)
	slices.Reverse(runes)
	return string(runes)
}

// Yanlış: fmt, hücreleri değil rune'ları sayar.
func frame(lines []string) []string {
	width := widest(lines)
	edge := "+" + strings.Repeat("-", width) + "+"
	framed := []string{edge}
	for _, line := range lines {
		framed = append(framed, fmt.Sprintf("|%-*s|", width, line))
	}
	return append(framed, edge)
}

// Yanlış: bütün satırları aynı uzunlukta sanıyor.
func outline(picture []string) []string {
	hollow := slices.Clone(picture)
	for y := 1; y < len(picture)-1; y++ {
		row := []byte(picture[y])
		for x := 1; x < len(row)-1; x++ {
			if picture[y][x-1:x+2] == "###" && picture[y-1][x] == '#' && picture[y+1][x] == '#' {
				row[x] = ' '
			}
		}
		hollow[y] = string(row)
	}
	return hollow
}
