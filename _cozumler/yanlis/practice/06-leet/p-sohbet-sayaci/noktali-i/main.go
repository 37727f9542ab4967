package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
)

func split(line string) []string {
	var plain strings.Builder
	for _, r := range line {
		if !unicode.IsLetter(r) {
			r = ' '
		}
		plain.WriteRune(unicode.ToLower(r))
	}
	return strings.Fields(plain.String())
}

func favorite(counts map[string]int) string {
	if len(counts) == 0 {
		return "yok"
	}
	best := ""
	for word, count := range counts {
		if count > counts[best] {
			best = word
		}
	}
	return fmt.Sprintf("%s %d", best, counts[best])
}

func filter(in io.Reader, out io.Writer) error {
	counts := map[string]int{}
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		words := split(lines.Text())
		known := len(counts)
		for _, word := range words {
			counts[word]++
		}
		if _, err := fmt.Fprintf(out, "Sözcük: %d\nYeni: %d\n", len(words), len(counts)-known); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return err
	}
	_, err := fmt.Fprintln(out, "Favori:", favorite(counts))
	return err
}

func main() {
	if err := filter(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "Sayım yarım kaldı:", err)
		os.Exit(1)
	}
}
