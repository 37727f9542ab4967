// Yazdığın her satırı, closure olarak üretilmiş üç çevirmene verir.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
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

func main() {
	styles := []translator{leet(100), leet(50), squeeze()}
	keyboard := bufio.NewScanner(os.Stdin)
	for keyboard.Scan() {
		for _, style := range styles {
			fmt.Print("  ", translate(keyboard.Text()+"\n", style))
		}
	}
}
