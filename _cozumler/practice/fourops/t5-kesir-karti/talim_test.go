package talim

import "testing"

func TestIsFraction(t *testing.T) {
	// Her yanlış örnekte tek kusur var; iki kusur olsa biri ötekini gizlerdi.
	for _, test := range []struct {
		text string
		want bool
	}{
		{"(7/2)", true},
		{"(-7/2)", true},
		{"(17/20)", true},
		{"7/2", false},
		{"x(7/2)", false},
		{"(7/2)x", false},
		{"(/2)", false},
		{"(7/)", false},
	} {
		if got := isFraction(test.text); got != test.want {
			t.Errorf("isFraction(%q) = %t; beklenen %t", test.text, got, test.want)
		}
	}
}
