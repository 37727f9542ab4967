package talim

import (
	"errors"
	"strconv"
)

func nextBet(answer string, last int) (int, error) {
	bet := last
	if answer != "aynısı" {
		var err error
		bet, err = strconv.Atoi(answer) // := olsaydı bu blokta ikinci bir bet doğardı
		if err != nil || bet < 1 {
			return 0, errors.New("pozitif bir sayı yaz")
		}
	}
	return bet, nil
}
