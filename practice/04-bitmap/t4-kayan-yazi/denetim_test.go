package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		text  string
		steps int
		want  string
	}{
		{"pide", 1, "idep"}, {"döner", 0, "döner"}, {"döner", 2, "nerdö"}, {"döner", 5, "döner"},
		{"döner", 6, "önerd"}, {"çöp şiş", 25, "şişçöp "}, {"", 3, ""},
	} {
		trial.Call(t, "scroll(%q, %d)", test.text, test.steps)
		if got := scroll(test.text, test.steps); got != test.want {
			t.Errorf("scroll(%q, %d) = %q; beklenen %q", test.text, test.steps, got, test.want)
		}
	}
}
