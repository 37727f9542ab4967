package talim

import "testing"

func TestNewFraction(t *testing.T) {
	// Kurucunun verdiği her söz için, o sözü tutmasını gerektiren bir kesir.
	for _, test := range []struct {
		num, den int
		want     fraction
	}{
		{12, 18, fraction{2, 3}},
		{-1, 2, fraction{-1, 2}},
		{6, -4, fraction{-3, 2}},
		{-3, -5, fraction{3, 5}},
		{0, 7, fraction{0, 1}},
	} {
		if got, err := newFraction(test.num, test.den); err != nil || got != test.want {
			t.Errorf("newFraction(%d, %d) = %v, %v; beklenen %v", test.num, test.den, got, err, test.want)
		}
	}
	if _, err := newFraction(7, 0); err == nil {
		t.Error("newFraction(7, 0) hata vermedi; vermeliydi")
	}
}
