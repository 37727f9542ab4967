package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		fruit string
		price int
		want  string
	}{{"Armut", 65, "Armut 65 lira"}, {"Mısır", 7, "Mısır 7 lira"}, {"Kiraz", 240, "Kiraz 240 lira"}} {
		trial.Call(t, "label(%q, %d)", test.fruit, test.price)
		if got := label(test.fruit, test.price); got != test.want {
			t.Errorf("label(%q, %d) = %q; beklenen %q", test.fruit, test.price, got, test.want)
		}
	}
}
