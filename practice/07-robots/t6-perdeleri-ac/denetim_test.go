package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	pasha, nanny, groom := ghost{"Paşa", "salon"}, ghost{"Dadı", "salon"}, ghost{"Damat", "salon"}
	cook, cat := ghost{"Aşçı", "kiler"}, ghost{"Kedi", "çatı"}
	for _, test := range []struct{ before, want []ghost }{
		{[]ghost{pasha, nanny, cook}, []ghost{cook}},
		{[]ghost{pasha, cook, nanny, groom, cat}, []ghost{cook, cat}},
		{[]ghost{pasha, nanny, groom}, nil},
		{[]ghost{cat, cook}, []ghost{cat, cook}},
		{nil, nil},
	} {
		trial.Call(t, `%v için openCurtains("salon")`, test.before)
		m := mansion{ghosts: slices.Clone(test.before)}
		if m.openCurtains("salon"); !slices.Equal(m.ghosts, test.want) {
			t.Fatalf("openCurtains(\"salon\")\nönce:     %v\nsonra:    %v\nbeklenen: %v", test.before, m.ghosts, test.want)
		}
	}
}
