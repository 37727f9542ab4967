package talim

import (
	"errors"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		col        int
		cause      error
		name, text string
	}{
		{2, errFull, "errFull", "3. sütun: ağzına kadar dolu"},
		{8, errNoColumn, "errNoColumn", "9. sütun: vitrinde yok"},
	} {
		trial.Call(t, "drop([0 1 6], %d)", test.col)
		err := drop([]int{0, 1, 6}, test.col)
		if err == nil || err.Error() != test.text {
			t.Errorf("drop([0 1 6], %d) = %v; beklenen ileti %q", test.col, err, test.text)
		} else if !errors.Is(err, test.cause) {
			t.Errorf("errors.Is(drop([0 1 6], %d), %s) = false; beklenen true", test.col, test.name)
		}
	}
	heights := []int{0, 1, 6}
	trial.Call(t, "drop([0 1 6], 1)")
	if err := drop(heights, 1); err != nil || heights[1] != 2 {
		t.Errorf("drop([0 1 6], 1) = %v, sütunlar %v; beklenen nil ve [0 2 6]", err, heights)
	}
}
