package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"

	"example.com/gogiller/practice/fourops/p-hesap-makinesi/hesap"
)

var step = regexp.MustCompile(`(\d*)\s*([-+x/])\s*(\d+)`)

func evaluate(line string, last int) (int, error) {
	parts := step.FindStringSubmatch(strings.TrimSpace(line))
	if parts == nil {
		return 0, errors.New("40 x 7 gibi tek bir adım yaz")
	}
	if parts[1] == "" {
		parts[1] = strconv.Itoa(last)
	}
	a, errA := strconv.Atoi(parts[1])
	b, errB := strconv.Atoi(parts[3])
	if errA != nil || errB != nil {
		return 0, errors.New("bu sayı makineye sığmaz")
	}
	return hesap.Apply(a, parts[2], b)
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	last := 0
	for {
		fmt.Print("Adım? ")
		if !keyboard.Scan() {
			break
		}
		result, err := evaluate(keyboard.Text(), last)
		if err != nil {
			fmt.Println("Hata:", err)
			continue
		}
		last = result
		fmt.Println("Sonuç:", result)
	}
}
