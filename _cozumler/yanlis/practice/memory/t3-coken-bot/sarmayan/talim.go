package talim

import "fmt"

func askBot(bot func() (int, error)) (pos int, err error) {
	defer func() {
		if r := recover(); r != nil {
			pos, err = -1, fmt.Errorf("%v: %v", errCrashed, r)
		}
	}()
	return bot()
}
