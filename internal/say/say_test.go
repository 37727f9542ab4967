package say

import (
	"strings"
	"testing"
)

func TestLayout(t *testing.T) {
	for _, test := range []struct{ name, got, want string }{
		{"kısa yazı", Head("1\n2\n", 2), "1\n2"},
		{"uzun yazı", Head("1\n2\n3\n4\n", 2), "1\n2\n… (2 satır daha)"},
		{"uzun satır", Head(strings.Repeat("ş", 400), 2), strings.Repeat("ş", 299) + "…"},
		{"terminal komutu", Head("\x1b[2J\u202e\xff", 2), "\uFFFD[2J\uFFFD\uFFFD"},
		{"sarma", Wrap("çğü şöı\n ab c", 7), "çğü şöı\nab c"},
		{"katlama", Fold("a     b\n  ç  ğ şöı x\nuzunsözcük", 7), "a     b\n  ç  ğ \n  şöı x\nuzunsözcük"},
		{"girinti", Indent("a\n\nb"), "  a\n\n  b"},
	} {
		if test.got != test.want {
			t.Errorf("%s: %q; beklenen %q", test.name, test.got, test.want)
		}
	}
}

func TestClip(t *testing.T) {
	for text, want := range map[string]string{"": "", "çğü": "çğü", "çğüş": "çğ…", "🥕🥕🥕": "🥕🥕🥕"} {
		if got := Clip(text, 3); got != want {
			t.Errorf("Clip(%q, 3) = %q; beklenen %q", text, got, want)
		}
	}
}
