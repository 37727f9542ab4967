package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

type denetimPastry struct{ lira int }

func (p denetimPastry) Price() int { return p.lira }

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		order string
		items []Priced
		want  int
	}{
		{"2 bardak çay", []Priced{tea{glasses: 2}}, 30},
		{"1 bardak çay, 85 liralık börek, 3 bardak çay", []Priced{tea{glasses: 1}, denetimPastry{85}, tea{glasses: 3}}, 145},
		{"boş hesap", nil, 0},
	} {
		trial.Call(t, "bill(%s)", test.order)
		if got := bill(test.items); got != test.want {
			t.Errorf("bill(%s) = %d; beklenen %d", test.order, got, test.want)
		}
	}
}
