package talim

import "testing"

func TestAverage(t *testing.T) {
	for _, test := range []struct {
		golds []int
		want  float64
	}{
		{[]int{3, 4}, 3.5},
		{[]int{6, 0, 9}, 5},
	} {
		if got := average(test.golds...); got != test.want {
			t.Errorf("average(%v...) = %g; beklenen %g", test.golds, got, test.want)
		}
	}
}
