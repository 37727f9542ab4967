package talim

import (
	"fmt"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		name                string
		points, bonus, want int
	}{{"Defne", 16, 5, 21}, {"Rüzgâr", 0, 3, 3}, {"Işıl", 12, 0, 12}} {
		c := champion{contestant: contestant{test.name, test.points}, bonus: test.bonus}
		who := fmt.Sprintf("%d puanı, %d bonusu olan şampiyonda", test.points, test.bonus)
		trial.Call(t, "%s announce()", who)
		if got, want := c.announce(), fmt.Sprintf("%s: %d puan", test.name, test.want); got != want {
			t.Errorf("%s announce() = %q; beklenen %q", who, got, want)
		}
		if got, want := c.contestant.announce(), fmt.Sprintf("%s: %d puan", test.name, test.points); got != want {
			t.Errorf("sıradan bir yarışmacıda announce() = %q; beklenen %q. verilen.go aynı kalmalı.", got, want)
		}
		trial.Call(t, "%s score()", who)
		if got := c.score(); got != test.want {
			t.Errorf("%s, anonstan sonra score() = %d; beklenen %d", who, got, test.want)
		}
	}
}
