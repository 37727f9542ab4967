package talim

import (
	"errors"
	"strconv"
	"strings"
)

func parseDie(text string) (int, error) {
	die, err := strconv.Atoi(text)
	if err != nil {
		return 0, errors.New("sayı değil")
	}
	if die < 1 || die > 6 {
		return 0, errors.New("öyle zar yok")
	}
	return die, nil
}

func parseDice(note string) (int, int, error) {
	left, right, _ := strings.Cut(note, "-") // tire yoksa right boş kalır, o da zar değildir
	a, err := parseDie(left)
	if err != nil {
		return 0, 0, err // çaresi bizde olmayan hatayı çağırana iletiriz
	}
	b, err := parseDie(right)
	if err != nil {
		return 0, 0, err
	}
	return a, b, nil
}
