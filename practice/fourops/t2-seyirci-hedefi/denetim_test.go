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
	for _, test := range []struct {
		message string
		want    bool
	}{
		{"838", true}, {"100", true}, {"999", true}, {"407", true},
		{"Anneme selam 838", false}, {"838 olsun", false}, {"1000", false}, {"-250", false}, {"+250", false},
		{" 512", false}, {"512 ", false}, {"123 456", false}, {"0838", false}, {"099", false}, {"99", false}, {"", false},
	} {
		trial.Call(t, "isTarget(%q)", test.message)
		if got := isTarget(test.message); got != test.want {
			t.Errorf("isTarget(%q) = %t; beklenen %t", test.message, got, test.want)
		}
	}
	trial.Uses(t, writtenSources, "regexp .", "Sonuç doğru ama kalıbı atmışsın; bu talimde onu düzelt.")
}
