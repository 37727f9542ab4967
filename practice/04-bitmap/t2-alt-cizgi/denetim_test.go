package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct{ text, want string }{
		{"MANAV", "MANAV\n====="},
		{"ÇİĞKÖFTE", "ÇİĞKÖFTE\n========"},
		{"çay 5 ₺", "çay 5 ₺\n======="},
		{"", "\n"},
	} {
		trial.Call(t, "underline(%q)", test.text)
		if got := underline(test.text); got != test.want {
			t.Errorf("underline(%q) = %q; beklenen %q", test.text, got, test.want)
		}
	}
}
