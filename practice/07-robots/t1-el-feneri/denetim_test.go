package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		before, after int
		want          bool
	}{{100, 90, true}, {10, 0, true}, {9, 9, false}} {
		trial.Call(t, "pil %d iken flash(&battery)", test.before)
		battery := test.before
		if got := flash(&battery); got != test.want || battery != test.after {
			t.Errorf("Pil %d iken flash(&battery) = %t, kalan pil %d; beklenen %t, %d", test.before, got, battery, test.want, test.after)
		}
	}
}
