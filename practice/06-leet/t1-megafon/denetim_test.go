package talim

import (
	"embed"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct{ nick, want string }{
		{"asi çocuk", "ASİ ÇOCUK, SÜREN BİTTİ!"}, {"yalnız kurt 06", "YALNIZ KURT 06, SÜREN BİTTİ!"},
	} {
		trial.Call(t, "announce(%q)", test.nick)
		if got := announce(test.nick); got != test.want {
			t.Errorf("announce(%q) = %q; beklenen %q", test.nick, got, test.want)
		}
	}
	trial.Uses(t, writtenSources, "shout", "Bağırma işini yine translate ile shout yapsın.")
}
