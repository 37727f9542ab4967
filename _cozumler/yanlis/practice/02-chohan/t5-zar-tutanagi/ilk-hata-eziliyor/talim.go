package talim

import (
	"fmt"
	"strconv"
	"strings"
)

func parseDie(text string) (int, error) {
	die, err := strconv.Atoi(text)
	if err != nil || die < 1 || die > 6 {
		return 0, fmt.Errorf("%q bir zar değil", text)
	}
	return die, nil
}

func parseDice(note string) (int, int, error) {
	left, right, _ := strings.Cut(note, "-")
	a, err := parseDie(left)
	b, err := parseDie(right)
	if err != nil {
		return 0, 0, err
	}
	return a, b, nil
}
