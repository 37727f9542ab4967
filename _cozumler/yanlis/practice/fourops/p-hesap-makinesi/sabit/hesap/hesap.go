package hesap

import (
	"errors"
	"fmt"
)

func Apply(a int, op string, b int) (int, error) {
	switch op {
	case "+":
		return a + b, nil
	case "-":
		return a - b, nil
	case "x":
		return a * b, nil
	case "/":
		return divide(a, b)
	}
	return 0, fmt.Errorf("%q diye bir işlem yok", op)
}

func divide(a, b int) (int, error) {
	if b == 0 {
		return 0, errors.New("sıfıra bölünmez")
	}
	if a%b != 0 {
		return 0, errors.New("bölme kalansız olmalı")
	}
	return a / b, nil
}
