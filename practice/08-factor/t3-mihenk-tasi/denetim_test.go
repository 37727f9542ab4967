package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	trial.Call(t, "finest(14, 22, 18)")
	if got := finest(14, 22, 18); got != 22 {
		t.Errorf("finest(14, 22, 18) = %v; beklenen 22", got)
	}
	trial.Call(t, "finest(10.5, 9.25, 1.75)")
	if got := finest(10.5, 9.25, 1.75); got != 10.5 {
		t.Errorf("finest(10.5, 9.25, 1.75) = %v; beklenen 10.5", got)
	}
	trial.Call(t, `finest("b", "a", "c")`)
	if got := finest("b", "a", "c"); got != "c" {
		t.Errorf(`finest("b", "a", "c") = %q; beklenen "c"`, got)
	}
}
