// Oyuncudan gelenleri, yani bayrakları ve satırları okur.

package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
)

// parseFlags, bayrakları okur. -h verilmişse ya da bir bayrak yanlışsa programı bitirir.
func parseFlags() {
	flag.CommandLine.Init("", flag.ContinueOnError)
	flag.CommandLine.SetOutput(io.Discard) // flag paketi İngilizce konuşur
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

// badFlag, komut satırında flag paketinin kabul etmediği ilk bayrağı bulur.
func badFlag() (name string) {
	for _, arg := range os.Args[1:] {
		name, _, _ = strings.Cut(arg, "=")
		if strings.HasPrefix(name, "-") && !given(strings.TrimLeft(name, "-")) {
			break
		}
	}
	return name
}

// given, bayrağın komut satırında yazılıp yazılmadığını söyler.
func given(name string) (found bool) {
	flag.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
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
	word := fold(answer)
	return answer, word != "yeter" && word != "sayonara" && word != "sayanora" // dili sürçen de kalkabilsin
}

// fold, "HAYIR", "hayır" ve "hayir" yazımlarını aynı komuta indirger.
func fold(s string) string {
	plain := strings.NewReplacer("ç", "c", "ğ", "g", "ı", "i", "ö", "o", "ş", "s", "ü", "u")
	return plain.Replace(strings.ToLower(s))
}
