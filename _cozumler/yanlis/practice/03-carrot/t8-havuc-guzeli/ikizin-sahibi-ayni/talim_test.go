package talim

import "testing"

func TestBest(t *testing.T) {
	long := carrot{owner: "Ayşe", length: 20, bites: 3}
	short := carrot{owner: "Ali", length: 15}
	bitten := carrot{owner: "Ece", length: 15, bites: 1}
	twin := carrot{owner: "Ali", length: 15}
	tests := []struct{ a, b, want carrot }{
		{long, short, long},
		{short, long, long},
		{short, bitten, short},
		{bitten, short, short},
		{short, twin, short},
		{twin, short, twin},
	}
	for _, test := range tests {
		if got := best(test.a, test.b); got != test.want {
			t.Errorf("best(%+v, %+v) = %+v; beklenen %+v", test.a, test.b, got, test.want)
		}
	}
}
