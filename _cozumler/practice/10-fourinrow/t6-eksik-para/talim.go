package talim

import "fmt"

type shortError struct{ missing int }

// Error metodu olan her tür bir error'dır.
func (e shortError) Error() string { return fmt.Sprintf("%d lira eksik", e.missing) }

func pay(price, cash int) (int, error) {
	if cash < price {
		return 0, shortError{missing: price - cash}
	}
	return cash - price, nil
}
