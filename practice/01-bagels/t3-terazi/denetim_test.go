package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		grams []int
		want  int
	}{{[]int{4000, 5000, 6000}, 15000}, {[]int{120}, 120}, {[]int{5, 5, 7, 1}, 18}, {nil, 0}} {
		trial.Call(t, "weigh(%v)", test.grams)
		if got := weigh(test.grams); got != test.want {
			t.Errorf("weigh(%v) = %d; beklenen %d", test.grams, got, test.want)
		}
	}
}
