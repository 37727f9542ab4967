package talim

import "fmt"

type shortError struct{ missing int }

func (e shortError) Error() string { return fmt.Sprintf("%d lira eksik", e.missing) }

func pay(price, cash int) (int, error) {
	if cash < price {
		return 0, fmt.Errorf("%d lira eksik", price-cash)
	}
	return cash - price, nil
}
