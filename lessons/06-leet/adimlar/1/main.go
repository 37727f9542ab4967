// Yazdığın her satırı önce rakamlarla, sonra bağırarak tekrarlar.
package main

import (
	"bufio"
	"fmt"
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

func leet(r rune) string {
	if digit, ok := digits[r]; ok {
		return digit
	}
	return string(r)
}

func shout(r rune) string {
	return string(unicode.TurkishCase.ToUpper(r))
}

func main() {
	styles := []translator{leet, shout}
	keyboard := bufio.NewScanner(os.Stdin)
	for keyboard.Scan() {
		for _, style := range styles {
			fmt.Println(" ", translate(keyboard.Text(), style))
		}
	}
}
