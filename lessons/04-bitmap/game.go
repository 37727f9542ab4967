package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/fatih/color"
)

const intro = `ASCII KALP
Tabelacıya hoş geldin! Şablon benden, kelime senden. Fırçam beş harf alır,
altıncısı damlar. Emoji de olur. Başka şablonlar için -h, çıkmak için "yeter".

`

// play, bayraklarla verilmemiş olanları sorar, sonra resmi boyar. Resmi yazamazsa hatayı döndürür.
func play(in *bufio.Scanner, out io.Writer, rng *rand.Rand, picture, letters []string, inks []color.Attribute) error {
	chatty := letters == nil || inks == nil // soru yoksa laf da yok: çıktıda yalnızca resim olur
	if chatty {
		fmt.Fprint(out, intro)
	}
	var err error
	for letters == nil {
		answer, ok := ask(in, out, "Beş harfli kelimen: ")
		if !ok {
			return nil
		}
		if letters, err = parseWord(answer); err != nil {
			fmt.Fprintf(out, "Olmadı: %v.\n", err)
		}
	}
	for inks == nil {
		answer, ok := ask(in, out, "Hangi renk (mavi, gökkuşağı, rastgele...)? ")
		if !ok {
			return nil
		}
		if inks, err = parseColor(answer, rng); err != nil {
			fmt.Fprintf(out, "Olmadı: %v.\n", err)
		}
	}
	if chatty {
		fmt.Fprintln(out, "Buyur. Dokunma, boyası yaş!")
	}
	for y, line := range paint(picture, letters, !color.NoColor) {
		if _, err := fmt.Fprintln(out, color.New(inks[y%len(inks)]).Sprint(line)); err != nil {
			return err
		}
	}
	return nil
}
