package talim

import (
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		note string
		a, b int
	}{{"3-5", 3, 5}, {"1-6", 1, 6}, {"6-1", 6, 1}, {"2-2", 2, 2}} {
		trial.Call(t, "parseDice(%q)", test.note)
		if a, b, err := parseDice(test.note); a != test.a || b != test.b || err != nil {
			t.Errorf("parseDice(%q) = %d, %d, %v; beklenen %d, %d, nil", test.note, a, b, err, test.a, test.b)
		}
	}
	for _, note := range []string{"3-7", "7-3", "0-4", "4-0", "3-zzz", "zzz-3", "12-3", "3-45", "35", "3", "3-", "3 5", "1-2-3", ""} {
		trial.Call(t, "parseDice(%q)", note)
		if a, b, err := parseDice(note); a != 0 || b != 0 || err == nil {
			t.Errorf("parseDice(%q) = %d, %d, %v; beklenen 0, 0 ve bir hata", note, a, b, err)
		}
	}
	for _, test := range [][2]string{{"3-zzz", "sayı değil"}, {"zzz-3", "sayı değil"}, {"3-7", "öyle zar yok"}, {"0-4", "öyle zar yok"}} {
		trial.Call(t, "parseDice(%q)", test[0])
		if _, _, err := parseDice(test[0]); err != nil && !strings.Contains(err.Error(), test[1]) {
			t.Errorf("parseDice(%q) hatası %q; beklenen %q", test[0], err, test[1])
		}
	}
}
