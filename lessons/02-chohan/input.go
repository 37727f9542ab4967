// Oyuncudan gelenleri, yani bayrakları ve satırları okur.

package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
)

// leadingZeros, sayı bayraklarının başındaki sıfırları bulur; flag paketi 010'u sekizlik sayıp 8 okurdu.
// Bu düzenli ifade (regexp) bekleyebilir.
var leadingZeros = regexp.MustCompile(`(\x00--?tohum[=\x00]\+?)0+(\d)`)

// parseFlags, bayrakları okur. -h verilmişse ya da bir bayrak yanlışsa programı bitirir.
func parseFlags() {
	flag.CommandLine.Init("", flag.ContinueOnError)
	flag.CommandLine.SetOutput(io.Discard) // flag paketi İngilizce konuşur
	// Sözcükleri, hiçbirinin içinde geçemeyen \x00 ile birleştirip sıfırları atıyor, sonra yeniden ayırıyoruz.
	line := leadingZeros.ReplaceAllString(strings.Join(os.Args, "\x00"), "$1$2")
	args := strings.Split(line, "\x00")[1:]
	switch err := flag.CommandLine.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(help)
		os.Exit(0)
	case err != nil:
		// Yanlış bayrağı bulmak için komut satırını, okunabilene kadar sondan kısaltıyoruz.
		last := len(args) - 1
		for flag.CommandLine.Parse(args[:last]) != nil {
			last--
		}
		name, _, _ := strings.Cut(args[last], "=")
		fail(2, fmt.Sprintf("Bayrak tanınmadı ya da değeri yanlış: %q (yardım için: -h)", name))
	case flag.NArg() > 0:
		fail(2, fmt.Sprintf("Bunu beklemiyordum: %q (yardım için: -h)", flag.Arg(0)))
	}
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
