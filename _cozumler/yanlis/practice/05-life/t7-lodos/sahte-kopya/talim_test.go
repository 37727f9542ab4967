package talim

import (
	"slices"
	"testing"
)

func TestBlow(t *testing.T) {
	row := []bool{true, false, false}
	before := row
	if !slices.Equal(blow(row), []bool{false, true, false}) || !slices.Equal(row, before) {
		t.Error("satır yanlış")
	}
	if !slices.Equal(blow([]bool{false, false, true}), []bool{true, false, false}) {
		t.Error("kenar yanlış")
	}
}
