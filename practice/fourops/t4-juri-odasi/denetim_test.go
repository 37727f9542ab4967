package talim_test

import (
	"testing"

	"example.com/gogiller/practice/fourops/t4-juri-odasi/juri"
	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	const perfect = juri.Perfect // değişken değil, sabit olmalı
	if perfect != 10 {
		t.Errorf("juri.Perfect = %v; beklenen 10", perfect)
	}
	for _, test := range []struct{ target, result, want int }{
		{838, 838, 10}, {838, 840, 8}, {838, 835, 7}, {100, 91, 1}, {100, 109, 1}, {100, 110, 0}, {838, 500, 0}, {250, 261, 0},
	} {
		trial.Call(t, "juri.Points(%d, %d)", test.target, test.result)
		if got := juri.Points(test.target, test.result); got != test.want {
			t.Errorf("juri.Points(%d, %d) = %d; beklenen %d", test.target, test.result, got, test.want)
		}
	}
}
