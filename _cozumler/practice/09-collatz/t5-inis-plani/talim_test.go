package talim

import (
	"slices"
	"testing"
)

func TestDescent(t *testing.T) {
	tests := []struct {
		start, step int
		want        []int
	}{
		{9, 3, []int{9, 6, 3, 0}},
		{10, 4, []int{10, 6, 2, 0}},
	}
	for _, test := range tests {
		// descent bir kez çağrılır; iki kez gezilen, aynı yineleyicidir.
		plan := descent(test.start, test.step)
		for pass := range 2 {
			if got := slices.Collect(plan); !slices.Equal(got, test.want) {
				t.Errorf("descent(%d, %d), %d. gezinti: %v; beklenen %v", test.start, test.step, pass+1, got, test.want)
			}
		}
	}
}
