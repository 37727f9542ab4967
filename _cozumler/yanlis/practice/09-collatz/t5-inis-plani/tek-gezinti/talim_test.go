package talim

import (
	"slices"
	"testing"
)

func TestDescent(t *testing.T) {
	if !slices.Equal(slices.Collect(descent(6, 3)), []int{6, 3, 0}) || !slices.Equal(slices.Collect(descent(5, 3)), []int{5, 2, 0}) {
		t.Error("plan yanlış")
	}
}
