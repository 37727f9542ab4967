package talim

import "fmt"

func askBot(bot func() (int, error)) (int, error) {
	var pos int
	var err error
	defer func() {
		if r := recover(); r != nil {
			pos, err = -1, fmt.Errorf("%w: %v", errCrashed, r)
		}
	}()
	pos, err = bot()
	return pos, err
}
