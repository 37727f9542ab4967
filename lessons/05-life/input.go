// Bayrakları okuyan bu dosya her derste aşağı yukarı aynıdır; 2. bölüm anlatıyor.
// Adsız fonksiyonlar ve decimalFlag, 6. ve 10. bölümü bekleyebilir.

package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// parseFlags, bayrakları okur. -h verilmişse ya da bir bayrak yanlışsa programı bitirir.
func parseFlags() {
	flag.CommandLine.Init("", flag.ContinueOnError)
	flag.CommandLine.SetOutput(io.Discard) // flag paketi İngilizce konuşur
	flag.VisitAll(func(f *flag.Flag) {
		if kind, _ := flag.UnquoteUsage(f); kind == "int" || kind == "uint" {
			f.Value = decimalFlag{f.Value}
		}
	})
	switch err := flag.CommandLine.Parse(os.Args[1:]); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(help)
		os.Exit(0)
	case err != nil:
		fail(2, fmt.Sprintf("Bayrak tanınmadı ya da değeri yanlış: %q (yardım için: -h)", badFlag()))
	case flag.NArg() > 0:
		fail(2, fmt.Sprintf("Bunu beklemiyordum: %q (yardım için: -h)", flag.Arg(0)))
	}
}

// badFlag, yanlış bayrağı bulur: komut satırını, okunabilene kadar sondan kısaltır.
func badFlag() string {
	end := len(os.Args) - 1
	for flag.CommandLine.Parse(os.Args[1:end]) != nil {
		end--
	}
	name, _, _ := strings.Cut(os.Args[end], "=")
	return name
}

// given, bayrağın komut satırında yazılıp yazılmadığını söyler.
func given(name string) (found bool) {
	flag.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

// decimalFlag, bir sayı bayrağını sarar. Yoksa flag paketi 010'u sekizlik sayıp 8 okur, 08'i de reddederdi.
type decimalFlag struct{ flag.Value }

func (d decimalFlag) Set(text string) error {
	if n, err := strconv.ParseUint(strings.TrimPrefix(text, "+"), 10, 64); err == nil {
		text = fmt.Sprint(n)
	}
	return d.Value.Set(text)
}

// fail, iletiyi hata çıktısına yazar ve programı verilen çıkış koduyla bitirir.
func fail(code int, message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(code)
}

// checkOutput, çıktı yazılamadıysa programı bitirir. Windows'un 232'si "borunun öbür ucu kapandı"
// demektir: dinleyen yoksa susmak yeter.
func checkOutput(err error) {
	if err != nil && !errors.Is(err, syscall.Errno(232)) {
		fail(1, "Çıktı yazılamadı; disk dolmuş olabilir.")
	}
}
