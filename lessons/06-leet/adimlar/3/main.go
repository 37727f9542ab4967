// Bir süzgeç: klavyeden ya da borudan geleni, komut satırında seçtiğin dile çevirir.
package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"unicode"
)

type translator func(r rune) string

func translate(text string, style translator) string {
	var result strings.Builder
	for _, r := range text {
		result.WriteString(style(r))
	}
	return result.String()
}

// Kestirme: tabloda yalnızca birkaç küçük harf var.
var digits = map[rune]string{'a': "4", 'e': "3", 'i': "1", 'o': "0", 's': "5", 't': "7"}

// leet, tablodaki harfleri yüzde percent olasılıkla değiştiren bir çevirmen üretir.
func leet(percent int) translator {
	return func(r rune) string {
		if digit, ok := digits[r]; ok && rand.IntN(100) < percent {
			return digit
		}
		return string(r)
	}
}

// squeeze, art arda yinelenen karakterleri teke indiren bir çevirmen üretir.
func squeeze() translator {
	var last rune
	return func(r rune) string {
		if r == last {
			return ""
		}
		last = r
		return string(r)
	}
}

func shout(r rune) string {
	return string(unicode.TurkishCase.ToUpper(r))
}

func filter(in io.Reader, out io.Writer, style translator) error {
	// Kestirme: Scanner, 64 KB'ı aşan satırda pes eder.
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		_, err := fmt.Fprint(out, translate(lines.Text()+"\n", style))
		if err != nil {
			return err
		}
	}
	return lines.Err()
}

func main() {
	styles := map[string]translator{"basit": leet(100), "cimri": squeeze(), "megafon": shout}
	style := leet(70)
	if len(os.Args) > 1 {
		style = styles[os.Args[1]]
	}
	if style == nil {
		fmt.Fprintln(os.Stderr, "Şunlardan birini seç: basit, cimri, megafon.")
		os.Exit(2)
	}
	if err := filter(os.Stdin, os.Stdout, style); err != nil {
		fmt.Fprintln(os.Stderr, "Çeviri yarım kaldı:", err)
		os.Exit(1)
	}
}
