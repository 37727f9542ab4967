package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		word   string
		i      int
		letter rune
		want   string
	}{
		{"kasa", 0, 'm', "masa"}, {"çörek", 0, 'b', "börek"}, {"çilek", 2, 'ç', "çiçek"}, {"kapak", 4, 'n', "kapan"},
	} {
		trial.Call(t, "retouch(%q, %d, %q)", test.word, test.i, test.letter)
		if got := retouch(test.word, test.i, test.letter); got != test.want {
			t.Errorf("retouch(%q, %d, %q) = %q; beklenen %q", test.word, test.i, test.letter, got, test.want)
		}
	}
}
