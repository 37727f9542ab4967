package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct{ plate, bet, want int }{{100, 50, 145}, {30, 9, 39}, {200, 125, 313}} {
		trial.Call(t, "afterWin(%d, %d)", test.plate, test.bet)
		if got := afterWin(test.plate, test.bet); got != test.want {
			t.Errorf("afterWin(%d, %d) = %d; beklenen %d", test.plate, test.bet, got, test.want)
		}
	}
}
