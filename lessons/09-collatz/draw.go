package main

import (
	"fmt"
	"io"
	"math/big"
	"slices"

	"github.com/fatih/color"
)

const screenWidth, chartWidth, chartHeight = 80, 64, 5

var (
	sky   = color.New(color.FgCyan)
	flame = color.New(color.FgHiRed)
)

// showChain, diziyi satırlara bölerek yazar ve bir özetle bitirir. Tek sayılar ateş rengidir.
func showChain(out io.Writer, start *big.Int) {
	column := 0
	for n := range chain(start) {
		word, paint := n.String(), sky
		if n.Bit(0) == 1 {
			paint = flame
		}
		if column > 0 && column+1+len(word) > screenWidth {
			fmt.Fprintln(out)
			column = 0
		} else if column > 0 {
			word = " " + word
		}
		fmt.Fprint(out, paint.Sprint(word))
		column += len(word)
	}
	steps, peak := measure(start)
	fmt.Fprintf(out, "\n%d: %d adım, zirve %d\n", start, steps, peak)
}

// showChart, oyundaki küçük sayıların uçuşunu çizer. Her satır iki yarım kareden oluşur.
func showChart(out io.Writer, start *big.Int) {
	var heights []int64
	for n := range chain(start) {
		heights = append(heights, n.Int64())
	}
	peak, blocks := slices.Max(heights), []rune(" ▄█")
	for row := int64(chartHeight - 1); row >= 0; row-- {
		line := make([]rune, chartWidth)
		for x := range line {
			// Bir sütuna birkaç sayı düşerse en yükseğini çiz; zirve kaybolmasın.
			from, to := x*len(heights)/chartWidth, (x+1)*len(heights)/chartWidth
			height := slices.Max(heights[from:max(to, from+1)])
			halves := max(2*chartHeight*height/peak, 1)
			line[x] = blocks[min(max(halves-2*row, 0), 2)]
		}
		fmt.Fprint(out, "\n│", sky.Sprint(string(line)))
	}
	fmt.Fprintln(out)
}

// showRecord, rekoru arar ve yazar. live ise (terminalde) ararken yüzdeyi de gösterir.
func showRecord(out io.Writer, limit int64, pilots int, live bool) error {
	best := longest(limit, pilots, func(percent int) {
		if live {
			fmt.Fprintf(out, "\r%d pilot havada: %%%d", pilots, percent) // \r satır başına döner
		}
	})
	if live {
		fmt.Fprintln(out)
	}
	_, err := fmt.Fprintf(out, "%d: %d adım\n", best.start, best.steps)
	return err
}
