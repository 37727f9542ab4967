package talim

import "testing"

func TestMeter(t *testing.T) {
	meter := newMeter(2)
	if meter(10) != 20 || meter(5) != 30 || meter(1) != 32 {
		t.Error("borç yanlış")
	}
}
