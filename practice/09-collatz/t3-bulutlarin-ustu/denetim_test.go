package talim

import (
	"iter"
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	heights, read := []int{6, 3, 10, 5, 16, 8, 4, 2, 1}, 0
	route := iter.Seq[int](func(yield func(int) bool) {
		for _, height := range heights {
			if read++; !yield(height) {
				return
			}
		}
	})
	for _, test := range []struct {
		clouds int
		want   []int
	}{{8, []int{10, 16}}, {4, []int{6, 10, 5, 16, 8}}, {16, nil}, {0, heights}} {
		trial.Call(t, "above(%v, %d)", heights, test.clouds)
		if got := slices.Collect(above(route, test.clouds)); !slices.Equal(got, test.want) {
			t.Fatalf("above(%v, %d) şunları verdi: %v; beklenen %v", heights, test.clouds, got, test.want)
		}
	}

	trial.Call(t, "above(%v, 8), ilk sayıda break", heights)
	read = 0
	var got []int
	above(route, 8)(func(height int) bool {
		got = append(got, height)
		return false
	})
	if !slices.Equal(got, []int{10}) {
		t.Errorf("above(%v, 8) ilk sayıda break denince şunları verdi: %v; beklenen [10]", heights, got)
	} else if read != 3 {
		t.Errorf("above(%v, 8): döngü 10'da break ile bitti ama yoldan %d yükseklik okundu; 3 tanesi yeterdi.", heights, read)
	}
}
