package talim

import (
	"embed"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		row        Row
		population int
		want       bool
	}{{Row{true, false, true}, 2, true}, {Row{false, true, false}, 1, false}, {Row{true, false}, 1, false}, {Row{true}, 1, true}, {nil, 0, false}} {
		trial.Call(t, "Row%v.Population()", test.row)
		if got := test.row.Population(); got != test.population {
			t.Errorf("Row%v.Population() = %d; beklenen %d", test.row, got, test.population)
		}
		trial.Call(t, "crowded(%v)", test.row)
		if got := crowded(test.row); got != test.want {
			t.Errorf("crowded(%v) = %t; beklenen %t", test.row, got, test.want)
		}
	}
	trial.Uses(t, writtenSources, ". Population", "crowded yeniden saymasın; sayımı Population'a yaptır.")
}
