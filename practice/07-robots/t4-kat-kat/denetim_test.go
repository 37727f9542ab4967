package talim

import (
	"maps"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	before := map[string]ghost{"Paşa": {1, 3}, "Dadı": {-1, 7}}
	for _, test := range []struct {
		name string
		want map[string]ghost
	}{
		{"Paşa", map[string]ghost{"Paşa": {2, 3}, "Dadı": {-1, 7}}},
		{"Dadı", map[string]ghost{"Paşa": {1, 3}, "Dadı": {0, 7}}},
		{"Aşçı", before},
	} {
		trial.Call(t, "rise(%+v, %q)", before, test.name)
		ghosts := maps.Clone(before)
		if rise(ghosts, test.name); !maps.Equal(ghosts, test.want) {
			t.Fatalf("rise(ghosts, %q)\nönce:     %+v\nsonra:    %+v\nbeklenen: %+v", test.name, before, ghosts, test.want)
		}
	}
}
