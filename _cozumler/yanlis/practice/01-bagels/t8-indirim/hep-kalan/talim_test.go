package talim

import "testing"

func TestPrice(t *testing.T) {
	if price(5) != 100 {
		t.Error("tutar yanlış")
	}
}
