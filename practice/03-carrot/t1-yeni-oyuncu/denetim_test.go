package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, name := range []string{"Ayşe", "Ali"} {
		trial.Call(t, "newcomer(%q)", name)
		if got, want := newcomer(name), (player{name: name, score: 0, peeks: 3}); got != want {
			t.Errorf("newcomer(%q) = %+v; beklenen %+v", name, got, want)
		}
	}
}
