package talim

import (
	"errors"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		bot string
		pos int
		err error
	}{{"7, nil döndüren bot", 7, nil}, {`3 ile "pes" hatasını döndüren bot`, 3, errors.New("pes")}} {
		trial.Call(t, "askBot(%s)", test.bot)
		calls := 0
		pos, err := askBot(func() (int, error) { calls++; return test.pos, test.err })
		if pos != test.pos || !errors.Is(err, test.err) || errors.Is(err, errCrashed) {
			t.Fatalf("askBot(%s) = %d, %v; beklenen %d, %v", test.bot, pos, err, test.pos, test.err)
		}
		if calls != 1 {
			t.Fatalf("askBot(%s), botu %d kez çağırdı; beklenen 1", test.bot, calls)
		}
	}
	cards := []int{4, 9}
	for _, test := range []struct {
		bot, value string
		play       func() (int, error)
	}{
		{`panic("unuttum") diyen bot`, "unuttum", func() (int, error) { panic("unuttum") }},
		{"panic(42) diyen bot", "42", func() (int, error) { panic(42) }},
		{"dilimin dışına taşan bot", "index out of range", func() (int, error) { return cards[cards[0]], nil }},
	} {
		trial.Call(t, "askBot(%s)", test.bot)
		switch pos, err := askBot(test.play); {
		case pos != -1 || err == nil:
			t.Fatalf("askBot(%s) = %d, %v; beklenen -1 ile bir hata", test.bot, pos, err)
		case !errors.Is(err, errCrashed):
			t.Fatalf("askBot(%s), %q hatasını verdi ama errors.Is içinde errCrashed'i bulamıyor", test.bot, err)
		case !strings.Contains(err.Error(), test.value):
			t.Fatalf("askBot(%s), %q hatasını verdi; içinde %q geçmeliydi", test.bot, err, test.value)
		}
	}
}
