package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct{ apples, want int }{{12, 1}, {13, 2}, {0, 0}, {1, 1}, {100, 9}} {
		trial.Call(t, "crates(%d)", test.apples)
		if got := crates(test.apples); got != test.want {
			t.Errorf("crates(%d) = %d; beklenen %d", test.apples, got, test.want)
		}
	}
}
