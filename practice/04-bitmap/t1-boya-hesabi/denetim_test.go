package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		stencil string
		want    int
	}{{"## .#", 3}, {" # \n###\n # \n", 5}, {"çiçek", 0}, {"", 0}} {
		trial.Call(t, "drops(%q)", test.stencil)
		if got := drops(test.stencil); got != test.want {
			t.Errorf("drops(%q) = %d; beklenen %d", test.stencil, got, test.want)
		}
	}
}
