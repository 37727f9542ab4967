package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		answer     string
		last, want int
	}{{"40", 10, 40}, {"1", 25, 1}, {"aynısı", 10, 10}, {"aynısı", 75, 75}} {
		trial.Call(t, "nextBet(%q, %d)", test.answer, test.last)
		if got, err := nextBet(test.answer, test.last); got != test.want || err != nil {
			t.Errorf("nextBet(%q, %d) = %d, %v; beklenen %d, nil", test.answer, test.last, got, err, test.want)
		}
	}
	for _, answer := range []string{"çok", "0", "-5"} {
		trial.Call(t, "nextBet(%q, 10)", answer)
		if got, err := nextBet(answer, 10); got != 0 || err == nil {
			t.Errorf("nextBet(%q, 10) = %d, %v; beklenen 0 ve bir hata", answer, got, err)
		}
	}
}
