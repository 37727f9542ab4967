package talim

import (
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	send := func(style func(rune) string, text string) string {
		var sent strings.Builder
		for _, r := range text {
			sent.WriteString(style(r))
		}
		return sent.String()
	}
	for _, test := range []struct {
		credits    int
		text, want string
	}{{3, "selam", "sel"}, {5, "çay söyle", "çay s"}, {9, "tost", "tost"}, {0, "alo", ""}} {
		trial.Call(t, "prepaid(%d) ile %q", test.credits, test.text)
		if got := send(prepaid(test.credits), test.text); got != test.want {
			t.Fatalf("prepaid(%d) ile %q → %q; beklenen %q", test.credits, test.text, got, test.want)
		}
	}
	trial.Call(t, "iki ayrı prepaid(3)")
	first, second := prepaid(3), prepaid(3)
	send(first, "selam")
	if got := send(second, "naber"); got != "nab" {
		t.Errorf(`İki müşteri prepaid(3) aldı. İlki "selam" yazdıktan sonra ikincisi "naber" yazdı, %q gitti; beklenen "nab"`, got)
	}
}
