// Tabelacı, beş harfli kelimenle bir kalp boyar.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"
)

const heart = `
  ######    ######
####################
####################
  ################
     ##########
        ####
`

func paint(stencil string, letters []rune) string {
	sign := ""
	used := 0
	for line := range strings.Lines(stencil) {
		for _, r := range strings.TrimRight(line, " \r\n") {
			if unicode.IsSpace(r) {
				sign += " "
			} else {
				// Kestirme: her rune'u tek hücre sayıyoruz; emoji resmi yamultur.
				sign += string(letters[used%len(letters)])
				used++
			}
		}
		sign += "\n"
	}
	return sign
}

// askWord, beş harfli bir kelime gelene kadar sorar. Girdi biterse false döndürür.
func askWord(keyboard *bufio.Scanner) (string, bool) {
	fmt.Print("Beş harfli kelimen: ")
	for keyboard.Scan() {
		word := strings.TrimSpace(keyboard.Text())
		if utf8.RuneCountInString(word) == 5 {
			return word, true
		}
		fmt.Print("Fırçam beş harf alır. Başka? ")
	}
	return "", false
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	word, ok := askWord(keyboard)
	if !ok {
		return
	}
	fmt.Print(paint(heart, []rune(word)))
}
