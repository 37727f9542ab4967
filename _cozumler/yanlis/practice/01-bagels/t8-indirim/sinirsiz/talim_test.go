package talim

import "testing"

func TestPrice(t *testing.T) {
	if price(1) != 20 || price(10) != 150 {
		t.Error("tutar yanlış")
	}
}
