package talim

import "example.com/gogiller/practice/fourops/t1-kapali-kart/verilen"

func total(cards []verilen.Card) int {
	sum := 0
	for _, card := range cards {
		sum += card.Value() // alan kendi paketinde kalır; dışa açık olan, metottur
	}
	return sum
}
