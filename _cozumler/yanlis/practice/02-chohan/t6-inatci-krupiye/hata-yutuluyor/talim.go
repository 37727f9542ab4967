package talim

import "strconv"

func nextBet(answer string, last int) (int, error) {
	bet := last
	if answer != "aynısı" {
		bet, _ = strconv.Atoi(answer)
	}
	return bet, nil
}
