package talim

import (
	"errors"
	"fmt"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	describe := func(err error) string {
		if err == nil {
			return "nil"
		}
		return fmt.Sprintf("%q (türü %T)", err, err)
	}
	for _, test := range []struct{ price, cash, change, missing int }{{20, 50, 30, 0}, {20, 20, 0, 0}, {20, 15, 0, 5}, {135, 100, 0, 35}} {
		call := fmt.Sprintf("pay(%d, %d)", test.price, test.cash)
		trial.Call(t, "%s", call)
		change, err := pay(test.price, test.cash)
		if change != test.change {
			t.Errorf("%s para üstüne %d dedi; beklenen %d", call, change, test.change)
		}
		var want error
		if test.missing > 0 {
			want = shortError{missing: test.missing}
		}
		if !errors.Is(err, want) || errors.Unwrap(err) != nil {
			t.Errorf("%s hata olarak %s döndürdü; beklenen %s", call, describe(err), describe(want))
		} else if text := fmt.Sprint(test.missing, " lira eksik"); err != nil && err.Error() != text {
			t.Errorf("%s hatasının iletisi %q; beklenen %q", call, err.Error(), text)
		}
	}
}
