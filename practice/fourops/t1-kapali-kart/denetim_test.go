package talim

import (
	"testing"

	"example.com/gogiller/practice/fourops/t1-kapali-kart/verilen"
	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		values []int
		want   int
	}{{[]int{2, 3, 5, 7, 9, 40}, 66}, {[]int{75}, 75}, {nil, 0}} {
		var cards []verilen.Card
		for _, value := range test.values {
			cards = append(cards, verilen.NewCard(value))
		}
		trial.Call(t, "total(%v)", test.values)
		if got := total(cards); got != test.want {
			t.Errorf("total(%v) = %d; beklenen %d", test.values, got, test.want)
		}
	}
}
