package talim

import "testing"

func TestNewFraction(t *testing.T) {
	if got, _ := newFraction(6, -4); got != (fraction{-3, 2}) {
		t.Errorf("newFraction(6, -4) = %v; beklenen {-3 2}", got)
	}
	if got, _ := newFraction(0, 7); got != (fraction{0, 1}) {
		t.Errorf("newFraction(0, 7) = %v; beklenen {0 1}", got)
	}
}
