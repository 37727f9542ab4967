package talim

import "testing"

func TestSameCity(t *testing.T) {
	for _, test := range []struct {
		a, b string
		want bool
	}{
		{"izmir", "İZMİR", true},
		{"ığdır", "IĞDIR", true},
		{"çorum", "ÇORUM", true},
		{"izmir", "IZMIR", true},
		{"muş", "mus", false},
	} {
		if got := sameCity(test.a, test.b); got != test.want {
			t.Errorf("sameCity(%q, %q) = %t; beklenen %t", test.a, test.b, got, test.want)
		}
	}
}
