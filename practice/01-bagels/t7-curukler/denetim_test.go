package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct{ basket, want []string }{
		{[]string{"elma", "çürük armut", "muz"}, []string{"elma", "muz"}},
		{[]string{"çürük nar", "yarısı çürük ayva", "muz", "erik", "muz"}, []string{"muz", "erik", "muz"}},
		{[]string{"çürük"}, nil},
		{nil, nil},
	} {
		trial.Call(t, "fresh(%q)", test.basket)
		basket := slices.Clone(test.basket)
		if got := fresh(basket); !slices.Equal(got, test.want) {
			t.Errorf("fresh(%q) = %q; beklenen %q", test.basket, got, test.want)
		} else if !slices.Equal(basket, test.basket) {
			t.Errorf("fresh(%q), kendisine verilen sepeti %q yaptı", test.basket, basket)
		}
	}
}
