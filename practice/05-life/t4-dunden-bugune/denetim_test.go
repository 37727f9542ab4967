package talim

import (
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	parse := func(picture string) (field [][]bool) {
		for line := range strings.FieldsSeq(picture) {
			var row []bool
			for _, r := range line {
				row = append(row, r == 'O')
			}
			field = append(field, row)
		}
		return field
	}
	for _, test := range []struct {
		before, after string
		want          []int
	}{{"OO. ... O..", "OO. .O. ..O", []int{1, 2}}, {"O. .O", "O. .O", nil}, {"...O O...", ".... O...", []int{0}}} {
		trial.Call(t, "changedRows([%s], [%s])", test.before, test.after)
		if got := changedRows(parse(test.before), parse(test.after)); !slices.Equal(got, test.want) {
			t.Errorf("changedRows([%s], [%s]) = %v; beklenen %v", test.before, test.after, got, test.want)
		}
	}
}
