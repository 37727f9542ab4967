package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		name  string
		field Field
		alive [][2]int
	}{
		{`satırları "..O" ve "O.." olan`, Field{{false, false, true}, {true, false, false}}, [][2]int{{2, 0}, {0, 1}}},
		{`satırları "O", "." ve "O" olan`, Field{{true}, {false}, {true}}, [][2]int{{0, 0}, {0, 2}}},
		{"boş", Field{}, nil},
	} {
		for _, y := range []int{0, 1, 2, 3, -1} {
			for _, x := range []int{0, 1, 2, 3, -1} {
				trial.Call(t, "%s alanda Alive(%d, %d)", test.name, x, y)
				if got, want := test.field.Alive(x, y), slices.Contains(test.alive, [2]int{x, y}); got != want {
					t.Fatalf("%s alanda Alive(%d, %d) = %t; beklenen %t", test.name, x, y, got, want)
				}
			}
		}
	}
}
