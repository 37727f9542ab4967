package talim

import (
	"testing"
	"time"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	left := time.Date(2026, time.March, 2, 10, 30, 0, 0, time.UTC)
	for _, test := range []struct {
		minutes int
		want    time.Duration
	}{{15, 15 * time.Minute}, {90, 90 * time.Minute}, {0, 0}} {
		trial.Call(t, "backAt(10.30, %d)", test.minutes)
		if got := backAt(left, test.minutes).Sub(left); got != test.want {
			t.Errorf("backAt(10.30, %d) molayı %v sürdürdü; beklenen %v", test.minutes, got, test.want)
		}
	}
}
