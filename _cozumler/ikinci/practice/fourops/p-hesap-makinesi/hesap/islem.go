// Package hesap, işlemleri bir tablodan seçer.
package hesap

import "errors"

var operations = map[string]func(a, b int) int{
	"+": func(a, b int) int { return a + b },
	"-": func(a, b int) int { return a - b },
	"x": func(a, b int) int { return a * b },
	"/": func(a, b int) int { return a / b },
}

// Apply, tek bir işlem yapar.
func Apply(a int, op string, b int) (int, error) {
	operation, found := operations[op]
	if !found || op == "/" && (b == 0 || a%b != 0) {
		return -1, errors.New("noter bu işlemi onaylamıyor")
	}
	return operation(a, b), nil
}
