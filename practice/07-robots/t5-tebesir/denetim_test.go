package talim

import (
	"maps"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	m := marks{}
	a, b, c := point{1, 2}, point{2, 1}, point{0, 0}
	for _, test := range []struct {
		p    point
		want marks
	}{{a, marks{a: true}}, {b, marks{a: true, b: true}}, {a, marks{b: true}}, {b, marks{}}, {a, marks{a: true}}} {
		before := maps.Clone(m)
		trial.Call(t, "%v için toggle(%v)", before, test.p)
		if m.toggle(test.p); !maps.Equal(m, test.want) {
			t.Fatalf("%v kümesi, toggle(%v) çağrısından sonra %v (len %d); beklenen %v (len %d)", before, test.p, m, len(m), test.want, len(test.want))
		}
	}
	for _, test := range []struct{ mine, other, want marks }{
		{marks{a: true, b: true}, marks{b: true, c: true}, marks{b: true}},
		{marks{a: true, c: true}, marks{a: true, b: true, c: true}, marks{a: true, c: true}},
		{marks{a: true}, marks{b: true}, marks{}},
		{marks{}, marks{c: true}, marks{}},
	} {
		trial.Call(t, "%v.common(%v)", test.mine, test.other)
		mine, other := maps.Clone(test.mine), maps.Clone(test.other)
		if got := mine.common(other); !maps.Equal(got, test.want) {
			t.Fatalf("%v.common(%v) = %v; beklenen %v", test.mine, test.other, got, test.want)
		}
		if !maps.Equal(mine, test.mine) || !maps.Equal(other, test.other) {
			t.Fatalf("%v.common(%v), kümeleri %v ve %v yaptı; değiştirmemeliydi", test.mine, test.other, mine, other)
		}
	}
}
