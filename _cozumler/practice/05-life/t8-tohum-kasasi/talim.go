package talim

import (
	"bufio"
	"errors"
	"fmt"
)

type Field [][]bool

func (f Field) Load(path string) error {
	file, err := borrow(path)
	if err != nil {
		return err
	}
	defer file.Close() // aşağıdaki üç return'e de yeter

	lines := bufio.NewScanner(file)
	for y := 0; lines.Scan(); y++ {
		for x, r := range lines.Text() {
			if r != 'O' && r != '.' {
				return fmt.Errorf("desende tanımadığım bir işaret var: %q", r)
			}
			if y >= len(f) || x >= len(f[y]) {
				return errors.New("desen alana sığmıyor")
			}
			f[y][x] = r == 'O'
		}
	}
	return lines.Err() // okuma yarıda kesildiyse nedeni, yoksa nil
}
