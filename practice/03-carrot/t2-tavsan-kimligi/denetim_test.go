package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		who  rabbit
		want string
	}{
		{rabbit{name: "Pamuk", carrots: 3}, "Pamuk: 3 havuç"},
		{rabbit{name: "Zıpzıp", liar: true}, "Zıpzıp: 0 havuç (inanma)"},
		{rabbit{name: "Karamel", carrots: 12, liar: true}, "Karamel: 12 havuç (inanma)"},
		{rabbit{name: "Fındık"}, "Fındık: 0 havuç"},
	} {
		trial.Call(t, "badge(%+v)", test.who)
		if got := badge(test.who); got != test.want {
			t.Errorf("badge(%+v) = %q; beklenen %q", test.who, got, test.want)
		}
	}
}
