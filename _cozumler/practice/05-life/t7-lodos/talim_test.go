package talim

import (
	"slices"
	"testing"
)

func TestBlow(t *testing.T) {
	tests := []struct{ row, want []bool }{
		{[]bool{true, false, false}, []bool{false, true, false}},
		{[]bool{false, true, true}, []bool{true, false, true}},
	}
	for _, test := range tests {
		row := slices.Clone(test.row) // blow bunu bozarsa karşılaştıracak aslı elimizde kalsın
		if got := blow(row); !slices.Equal(got, test.want) {
			t.Errorf("blow(%v) = %v; beklenen %v", test.row, got, test.want)
		}
		if !slices.Equal(row, test.row) {
			t.Errorf("blow(%v), satırı %v yaptı", test.row, row)
		}
	}
}
