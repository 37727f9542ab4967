package talim

import (
	"math"
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	yakut, inci, akik := ring{"yakut", 9}, ring{"inci", 2.8}, ring{"akik", 2.1}
	heavier := ring{"firuze", math.Nextafter(2.1, 3)}
	for _, test := range []struct{ rings, want []ring }{
		{[]ring{akik, inci, yakut}, []ring{yakut, inci, akik}},
		{[]ring{inci, akik, heavier}, []ring{inci, heavier, akik}},
	} {
		trial.Call(t, "arrange(%v)", test.rings)
		got := slices.Clone(test.rings)
		arrange(got)
		if !slices.Equal(got, test.want) {
			t.Fatalf("arrange(%v)\ndizdiği  %v\nbeklenen %v", test.rings, got, test.want)
		}
	}
}
