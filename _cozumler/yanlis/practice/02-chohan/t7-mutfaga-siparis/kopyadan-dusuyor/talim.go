package talim

import "fmt"

func serve(pantry map[string]int, dish string, count int) error {
	left := pantry[dish]
	switch {
	case left == 0:
		return fmt.Errorf("%s yok", dish)
	case left < count:
		return fmt.Errorf("yalnızca %d %s var", left, dish)
	case left == count:
		delete(pantry, dish)
	default:
		left -= count
	}
	return nil
}
