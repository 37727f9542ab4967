// Hesap makinesinin düzenli ifade kullanmayan, geveze bir sürümü.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"example.com/gogiller/practice/fourops/p-hesap-makinesi/hesap"
)

type machine struct {
	memory int
}

func (m *machine) enter(line string) error {
	at := strings.IndexAny(line, "+-x/")
	if at < 0 {
		return errors.New("işlem nerede?")
	}
	b, err := strconv.Atoi(strings.TrimSpace(line[at+1:]))
	if err != nil {
		return errors.New("ikinci sayıyı okuyamadım")
	}
	a := m.memory
	if left := strings.TrimSpace(line[:at]); left != "" {
		if a, err = strconv.Atoi(left); err != nil {
			return errors.New("ilk sayıyı okuyamadım")
		}
	}
	result, err := hesap.Apply(a, line[at:at+1], b)
	if err == nil {
		m.memory = result
	}
	return err
}

func main() {
	var m machine
	fmt.Println("Noter hazır, 2 gözü de sende.")
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		if err := m.enter(lines.Text()); err != nil {
			fmt.Fprintf(os.Stderr, "İtiraz! Hata: %v\n", err)
		} else {
			fmt.Printf("Tık tık tık…\nSonuç: %d (mühürlendi)\n", m.memory)
		}
	}
	fmt.Println("Mesai bitti.")
}
