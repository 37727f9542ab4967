package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		price, offer int
		want         string
	}{
		{40, 40, "sattım"}, {40, 55, "sattım"}, {40, 39, "ortada buluşalım"},
		{40, 35, "ortada buluşalım"}, {40, 34, "olmaz"}, {12, 8, "ortada buluşalım"}, {90, 60, "olmaz"},
	} {
		trial.Call(t, "haggle(%d, %d)", test.price, test.offer)
		if got := haggle(test.price, test.offer); got != test.want {
			t.Errorf("haggle(%d, %d) = %q; beklenen %q", test.price, test.offer, got, test.want)
		}
	}
}
