package talim

import (
	"maps"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		names []string
		want  map[string]int
	}{
		{nil, nil},
		{[]string{"Ken", "Yuki", "Ken"}, map[string]int{"Ken": 2, "Yuki": 1}},
		{[]string{"Ken"}, map[string]int{"Ken": 1}},
		{[]string{"Hana", "Hana", "Hana"}, map[string]int{"Hana": 3}},
	} {
		trial.Call(t, "tally(%q)", test.names)
		if got := tally(test.names); !maps.Equal(got, test.want) {
			t.Errorf("tally(%q) = %v; beklenen %v", test.names, got, test.want)
		}
	}
}
