package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct{ text, want string }{
		{"LOKANTA", "L_K_N_A"}, {"KÖFTECİ", "K_F_E_İ"}, {"ŞİŞ 90₺", "Ş_Ş_9_₺"}, {"", ""},
	} {
		trial.Call(t, "blink(%q)", test.text)
		if got := blink(test.text); got != test.want {
			t.Errorf("blink(%q) = %q; beklenen %q", test.text, got, test.want)
		}
	}
}
