package talim

import (
	"bufio"
	"errors"
)

type Field [][]bool

func (f Field) Load(path string) error {
	file, err := borrow(path)
	if err != nil {
		return err
	}
	lines := bufio.NewScanner(file)
	for y := 0; lines.Scan(); y++ {
		for x, r := range lines.Text() {
			if r != 'O' && r != '.' || y >= len(f) || x >= len(f[y]) {
				return errors.New("bozuk desen")
			}
			f[y][x] = r == 'O'
		}
	}
	return file.Close()
}
