package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	shelf := []string{"elma", "kiraz", "erik", "muz"}
	for _, test := range []struct {
		start string
		want  bool
	}{{"el", true}, {"ki", true}, {"mu", true}, {"ay", false}, {"ra", false}} {
		trial.Call(t, "inStock(%q, %q)", shelf, test.start)
		if got := inStock(shelf, test.start); got != test.want {
			t.Errorf("inStock(%q, %q) = %t; beklenen %t", shelf, test.start, got, test.want)
		}
	}
}
