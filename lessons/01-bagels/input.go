// Bu dosya bekleyebilir: oyuncudan gelenleri, yani bayrakları ve satırları okur.
// Buradaki hataları, çıkış kodlarını ve switch'i 2. bölüm anlatıyor.

package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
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

// ask, soruyu sorar ve yanıtı döndürür. Oyuncu çıkmak istiyorsa ok false olur.
func ask(in *bufio.Scanner, out io.Writer, question string) (answer string, ok bool) {
	fmt.Fprint(out, question)
	if !in.Scan() {
		fmt.Fprintln(out)
		return "", false
	}
	// PowerShell, girdinin başına görünmez bir işaret (BOM) koyabilir.
	answer = strings.TrimSpace(strings.TrimPrefix(in.Text(), "\uFEFF"))
	return answer, fold(answer) != "yeter"
}

// confirm, evet ya da hayır yanıtı alana kadar sorar. Çıkmak da hayır sayılır.
func confirm(in *bufio.Scanner, out io.Writer, question string) bool {
	for {
		answer, ok := ask(in, out, question+" (e/h) ")
		switch word := fold(answer); {
		case !ok, word == "h", word == "hayir":
			return false
		case word == "e", word == "evet":
			return true
		}
		fmt.Fprintln(out, "Evet için e, hayır için h yaz.")
	}
}

// fold, "HAYIR", "hayır" ve "hayir" yazımlarını aynı komuta indirger.
func fold(s string) string {
	plain := strings.NewReplacer("ç", "c", "ğ", "g", "ı", "i", "ö", "o", "ş", "s", "ü", "u")
	return plain.Replace(strings.ToLower(s))
}
