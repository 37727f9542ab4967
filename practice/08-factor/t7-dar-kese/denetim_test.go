package talim

import (
	"fmt"
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	var numbers pouch[int]
	story := "boş kese"
	put := func(item int) {
		story += fmt.Sprintf(", put(%d)", item)
		trial.Call(t, "%s", story)
		numbers.put(item)
	}
	take := func(want int, wantOK bool) {
		story += ", take()"
		trial.Call(t, "%s", story)
		if got, ok := numbers.take(); got != want || ok != wantOK {
			t.Fatalf("%s\nson take() = %v, %t; beklenen %d, %t", story, got, ok, want, wantOK)
		}
	}
	take(0, false)
	put(7)
	put(0)
	take(0, true)
	put(13)
	take(13, true)
	take(7, true)
	take(0, false)

	var lists pouch[[]int]
	trial.Call(t, "pouch[[]int] için put([1 2]), take()")
	lists.put([]int{1, 2})
	if got, ok := lists.take(); !ok || !slices.Equal(got, []int{1, 2}) {
		t.Errorf("pouch[[]int] için put([1 2]), take() = %v, %t; beklenen [1 2], true", got, ok)
	}
}
