package talim

import "errors"

var (
	errFull     = errors.New("ağzına kadar dolu")
	errNoColumn = errors.New("vitrinde yok")
)

// check, col sütununa oynanabiliyorsa nil döndürür. Bir sütun altı taş alır.
func check(heights []int, col int) error {
	if col < 0 || col >= len(heights) {
		return errNoColumn
	}
	if heights[col] == 6 {
		return errFull
	}
	return nil
}
