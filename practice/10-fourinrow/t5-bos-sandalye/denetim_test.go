package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	names := []string{"çırak", "kalfa", "usta"}
	for _, test := range []struct {
		busy map[string]bool
		want string
	}{
		{nil, "Rakibin: çırak"},
		{map[string]bool{"çırak": true}, "Rakibin: kalfa"},
		{map[string]bool{"çırak": true, "kalfa": true, "usta": true}, "Sandalye boş."},
	} {
		trial.Call(t, "greet(findRival(%q, %v))", names, test.busy)
		rival := findRival(names, test.busy)
		if b, ok := rival.(*baker); ok && b == nil {
			t.Fatal("Herkes meşgulken findRival(…) == nil sorusunun yanıtı false; beklenen true. greet bu rakiple çöker.")
		}
		if got := greet(rival); got != test.want {
			t.Errorf("greet(findRival(%q, %v)) = %q; beklenen %q", names, test.busy, got, test.want)
		}
	}
}
