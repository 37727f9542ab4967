package talim

import (
	"maps"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	trial.Call(t, "tally(2, 2, 3, 2)")
	if got, want := tally(2, 2, 3, 2), (map[int]int{2: 3, 3: 1}); !maps.Equal(got, want) {
		t.Errorf("tally(2, 2, 3, 2) = %v; beklenen %v", got, want)
	}
	trial.Call(t, `tally("tam", "ata", "tam")`)
	if got, want := tally("tam", "ata", "tam"), (map[string]int{"ata": 1, "tam": 2}); !maps.Equal(got, want) {
		t.Errorf(`tally("tam", "ata", "tam") = %v; beklenen %v`, got, want)
	}
	type coin struct{ carat, year int }
	coins := []coin{{22, 1923}, {22, 1950}, {22, 1923}}
	trial.Call(t, "tally(%v...)", coins)
	if got, want := tally(coins...), (map[coin]int{coins[0]: 2, coins[1]: 1}); !maps.Equal(got, want) {
		t.Errorf("tally(%v...) = %v; beklenen %v", coins, got, want)
	}
	trial.Call(t, "tally[int]()")
	if got := tally[int](); len(got) != 0 {
		t.Errorf("tally[int]() = %v; boş olmalıydı", got)
	}
}
