package talim

import "testing"

func TestPrice(t *testing.T) {
	// Kural 5 kiloda değişiyor: sınırı ve iki komşusunu deneriz.
	kilos := []int{4, 5, 6}
	wants := []int{80, 75, 90}
	for i, kilo := range kilos {
		got := price(kilo)
		if got != wants[i] {
			t.Errorf("price(%d) = %d; beklenen %d", kilo, got, wants[i])
		}
	}
}
