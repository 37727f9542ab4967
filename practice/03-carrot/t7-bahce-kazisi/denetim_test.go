package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	start := garden{buried: [2][3]int{{3, 0, 1}, {2, 7, 5}}, basket: 10}
	for _, test := range []struct {
		row, col int
		want     garden
	}{
		{0, 0, garden{buried: [2][3]int{{0, 0, 1}, {2, 7, 5}}, basket: 13}},
		{1, 2, garden{buried: [2][3]int{{3, 0, 1}, {2, 7, 0}}, basket: 15}},
		{1, 0, garden{buried: [2][3]int{{3, 0, 1}, {0, 7, 5}}, basket: 12}},
		{0, 1, start}, {2, 0, start}, {0, 3, start}, {-1, 1, start}, {1, -1, start},
	} {
		at := spot{row: test.row, col: test.col}
		trial.Call(t, "dig(%+v, %+v)", start, at)
		if got := dig(start, at); got != test.want {
			t.Errorf("dig(%+v, %+v) = %+v; beklenen %+v", start, at, got, test.want)
		}
	}
}
