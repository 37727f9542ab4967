package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	start := [3]string{"havuç", "turp", "pancar"}
	for _, test := range []struct {
		moves []int
		want  [3]string
	}{
		{[]int{0}, [3]string{"turp", "havuç", "pancar"}},
		{[]int{0, 2}, [3]string{"turp", "pancar", "havuç"}},
		{[]int{2, 0, 2}, [3]string{"pancar", "turp", "havuç"}},
		{[]int{2, 2}, start},
		{nil, start},
	} {
		trial.Call(t, "shuffle(%q, %v)", start, test.moves)
		if got := shuffle(start, test.moves); got != test.want {
			t.Errorf("shuffle(%q, %v) = %q; beklenen %q", start, test.moves, got, test.want)
		}
	}
}
