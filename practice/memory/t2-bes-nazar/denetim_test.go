package talim

import (
	"fmt"
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	deal := func(box []string) []string {
		deck := slices.Clone(box)
		got := shuffled(deck)
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(box))) {
			t.Fatalf("shuffled(%v) = %v; aynı kartlar, aynı sayıda gelmeliydi", box, got)
		}
		if !slices.Equal(deck, box) {
			t.Fatalf("shuffled(%v), kendisine verilen desteyi %v yaptı; deste değişmemeliydi", box, deck)
		}
		return got
	}
	for _, box := range [][]string{{"Nazar", "Nazar", "Lale", "Lale", "Çay", "Çay"}, {"Ay"}, nil} {
		trial.Call(t, "shuffled(%v)", box)
		for range 100 {
			deal(box)
		}
	}
	box, orders := []string{"Ay", "Çay", "Lale"}, map[string]bool{}
	trial.Call(t, "shuffled(%v)", box)
	for range 600 {
		orders[fmt.Sprint(deal(box))] = true
	}
	if len(orders) != 6 {
		t.Errorf("shuffled(%v), 600 denemede yalnızca %d çeşit diziliş verdi; altısı da çıkmalıydı", box, len(orders))
	}
}
