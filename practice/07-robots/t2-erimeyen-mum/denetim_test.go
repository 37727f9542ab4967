package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		before  candle
		minutes int
		want    candle
	}{
		{candle{50, true}, 20, candle{30, true}},
		{candle{20, true}, 20, candle{0, false}},
		{candle{5, true}, 60, candle{0, false}},
		{candle{50, false}, 20, candle{50, false}},
	} {
		trial.Call(t, "%+v için burn(%d)", test.before, test.minutes)
		c := test.before
		if c.burn(test.minutes); c != test.want {
			t.Fatalf("%+v mumu, burn(%d) çağrısından sonra %+v; beklenen %+v", test.before, test.minutes, c, test.want)
		}
	}
}
