package talim

import "example.com/gogiller/practice/fourops/t1-kapali-kart/verilen"

func total(cards []verilen.Card) int {
	sum := 0
	for range cards {
	}
	return sum
}
