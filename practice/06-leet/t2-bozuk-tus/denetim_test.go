package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	tests := []struct {
		key   rune
		typed string
	}{{'a', "aaa"}, {'ş', "$"}, {'e', ""}}
	var styles []func(rune) string
	for _, test := range tests {
		trial.Call(t, "brokenKey(%q, %q)", test.key, test.typed)
		styles = append(styles, brokenKey(test.key, test.typed))
	}
	for i, test := range tests {
		for _, r := range "aşeç Aaşe" {
			want := string(r)
			if r == test.key {
				want = test.typed
			}
			trial.Call(t, "brokenKey(%q, %q)(%q)", test.key, test.typed, r)
			if got := styles[i](r); got != want {
				t.Fatalf("Üç ayrı çevirmen ürettim. brokenKey(%q, %q) çevirmeni %q için %q verdi; beklenen %q", test.key, test.typed, r, got, want)
			}
		}
	}
}
