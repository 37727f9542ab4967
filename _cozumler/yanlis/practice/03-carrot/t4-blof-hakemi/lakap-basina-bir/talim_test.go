package talim

import "testing"

func TestVerdict(t *testing.T) {
	tests := []struct {
		claim, carrot bool
		want          string
	}{
		{true, true, "dürüst"},
		{true, false, "blöfçü"},
		{false, true, "sinsi"},
	}
	for _, test := range tests {
		if got := verdict(test.claim, test.carrot); got != test.want {
			t.Errorf("verdict(%t, %t) = %q; beklenen %q", test.claim, test.carrot, got, test.want)
		}
	}
}
