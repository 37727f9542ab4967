package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	asked := 0
	answers := map[rune]string{'a': "4", 'ç': "ç", 'y': "y", 'm': "mm", '!': ""}
	original := func(r rune) string {
		asked++
		return answers[r]
	}
	trial.Call(t, "spy(çevirmen)")
	style, changed := spy(original)
	_, idle := spy(original)
	want := 0
	for _, r := range "açyam!y" {
		trial.Call(t, "style(%q), ardından changed()", r)
		asked = 0
		if got := style(r); got != answers[r] {
			t.Fatalf("style(%q) = %q; asıl çevirmenin yanıtı %q", r, got, answers[r])
		}
		if asked != 1 {
			t.Fatalf("style(%q), asıl çevirmene %d kez sordu; bir kez sormalıydı", r, asked)
		}
		before := want
		if answers[r] != string(r) {
			want++
		}
		if got := changed(); got != want {
			t.Fatalf("Sayı %d iken %q soruldu, yanıt %q oldu. changed() = %d; beklenen %d", before, r, answers[r], got, want)
		}
	}
	trial.Call(t, "ikinci casusun changed()'i")
	if got := idle(); got != 0 {
		t.Errorf("İki casus ürettim, yalnızca ilkini çalıştırdım. İkincisinde changed() = %d; beklenen 0", got)
	}
}
