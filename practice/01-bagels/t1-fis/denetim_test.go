package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct{ price, kilos, want int }{{20, 3, 61}, {35, 1, 36}, {7, 10, 71}} {
		trial.Call(t, "bill(%d, %d)", test.price, test.kilos)
		if got := bill(test.price, test.kilos); got != test.want {
			t.Errorf("bill(%d, %d) = %d; beklenen %d", test.price, test.kilos, got, test.want)
		}
	}
}
