package talim

import (
	"math"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		coins      int
		each, want float64
	}{{3, 1.75, 5.25}, {10, 3.5, 35}, {1, 0.125, 0.125}, {0, 7, 0}} {
		trial.Call(t, "weight(%d, %g)", test.coins, test.each)
		if got := weight(test.coins, test.each); math.Abs(got-test.want) > 1e-9 {
			t.Errorf("weight(%d, %g) = %g; beklenen %g", test.coins, test.each, got, test.want)
		}
	}
}
