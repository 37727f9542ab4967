// Tabelacı, komut satırında adını verdiğin şablonu boyar ve tabela.txt dosyasına kaydeder.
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
	stencil := heart
	if len(os.Args) > 1 {
		// Kestirme: dosyayı küçük ve UTF-8 varsayıyoruz.
		data, err := os.ReadFile(os.Args[1])
		if err != nil {
			fmt.Fprintln(os.Stderr, "Şablon okunamadı:", err)
			os.Exit(1)
		}
		stencil = string(data)
	}

	keyboard := bufio.NewScanner(os.Stdin)
	word, ok := askWord(keyboard)
	if !ok {
		return
	}
	sign := paint(stencil, []rune(word))
	fmt.Print(sign)

	err := os.WriteFile("tabela.txt", []byte(sign), 0o644)
	if err != nil {
		fmt.Fprintln(os.Stderr, "Tabela kaydedilemedi:", err)
		os.Exit(1)
	}
	fmt.Println("Paket yaptım: tabela.txt")
}
