package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right := price
	unless := func(wrong func(kilos int) bool, perKilo int) func(int) int {
		return func(kilos int) int {
			if wrong(kilos) {
				return kilos * perKilo
			}
			return right(kilos)
		}
	}
	trial.Catch(t, TestPrice, &price, []trial.Bug[func(int) int]{
		{Story: "Az alana da indirim yapıyor.", Code: unless(func(kilos int) bool { return kilos < 5 }, 15)},
		{Story: "İndirimi yalnızca tam sınırdaki müşteriye yapıyor.", Code: unless(func(kilos int) bool { return kilos > 5 }, 20)},
		{Story: "Tam sınırdaki müşteriye indirim yapmıyor.", Code: unless(func(kilos int) bool { return kilos == 5 }, 20)},
		{Story: "İndirimi bir kilo erken başlatıyor.", Code: unless(func(kilos int) bool { return kilos == 4 }, 15)},
	})
}
