package talim

import (
	"testing"

	"example.com/gogiller/practice/fourops/t3-studyo-adresi/verilen"
	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, n := range []int{7, 25, 1} {
		trial.Call(t, "square(%d)", n)
		if got, want := square(n), verilen.Times(n, n); got != want {
			t.Errorf("square(%d) = %q; beklenen %q", n, got, want)
		}
	}
}
