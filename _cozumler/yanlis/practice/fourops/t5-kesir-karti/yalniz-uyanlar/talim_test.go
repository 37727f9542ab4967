package talim

import "testing"

func TestIsFraction(t *testing.T) {
	for _, text := range []string{"(7/2)", "(-7/2)", "(17/20)"} {
		if !isFraction(text) {
			t.Errorf("isFraction(%q) = false; beklenen true", text)
		}
	}
}
