package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct{ before, want []carrot }{
		{[]carrot{{5, true}}, []carrot{{7, false}}},
		{[]carrot{{3, false}, {0, true}, {9, true}}, []carrot{{3, false}, {2, false}, {11, false}}},
		{nil, nil},
	} {
		trial.Call(t, "water(%+v)", test.before)
		bed := slices.Clone(test.before)
		if water(bed); !slices.Equal(bed, test.want) {
			t.Fatalf("water(%+v) çağrısından sonra tarh %+v; beklenen %+v", test.before, bed, test.want)
		}
	}
}
