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
		table, minutes int
		want           string
	}{{7, 30, "Masa 7: 30 dakika, 60 lira\n"}, {12, 95, "Masa 12: 95 dakika, 190 lira\n"}} {
		trial.Call(t, "billText(%d, %d)", test.table, test.minutes)
		if got := billText(test.table, test.minutes); got != test.want {
			t.Errorf("billText(%d, %d) = %q; beklenen %q", test.table, test.minutes, got, test.want)
		}
	}
	trial.Uses(t, writtenSources, "printBill (", "Hesabın biçimini kopyalama; onu yine printBill yazsın.")
}
