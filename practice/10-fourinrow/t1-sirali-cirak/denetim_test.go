package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	want := []int{0, 1, 2, 3, 4, 5, 6, 0, 1}
	for _, which := range []string{"ilk", "ikinci"} {
		trial.Call(t, "newSweeper().Move()")
		p := newSweeper()
		if p == nil {
			t.Fatal("newSweeper() = nil; bir çırak vermeliydi")
		}
		var got []int
		for range want {
			got = append(got, p.Move())
		}
		if !slices.Equal(got, want) {
			t.Fatalf("newSweeper'ın verdiği %s çırak %v oynadı; beklenen %v", which, got, want)
		}
	}
	trial.Call(t, "iki çırakla Move()")
	first := newSweeper()
	first.Move()
	first.Move()
	newSweeper().Move()
	if got := first.Move(); got != 2 {
		t.Errorf("0 ile 1'i oynamış çırak, araya başka bir çırak girince %d oynadı; beklenen 2", got)
	}
}
