package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, want := range [][]int{{3, 2, 1}, {1}, {5, 4, 3, 2, 1}} {
		radio := make(chan int, 100)
		trial.Call(t, "countdown(%d, radio)", want[0])
		countdown(want[0], chan<- int(radio))
		var got []int
		for len(radio) > 0 {
			got = append(got, <-radio)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("countdown(%d, radio) kanala %v gönderdi; beklenen %v", want[0], got, want)
		}
	}
}
