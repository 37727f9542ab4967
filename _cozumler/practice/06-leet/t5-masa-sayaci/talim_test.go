package talim

import "testing"

func TestMeter(t *testing.T) {
	// İki sayaç birlikte açık; çağrılar iç içe geçiyor ki karışırlarsa görelim.
	meters := []func(int) int{newMeter(2), newMeter(3)}
	calls := []struct{ table, minutes, want int }{
		{0, 10, 20},
		{1, 4, 12},
		{0, 5, 30},
		{0, 1, 32},
		{1, 6, 30},
	}
	for i, call := range calls {
		if got := meters[call.table](call.minutes); got != call.want {
			t.Errorf("%d. çağrı: meters[%d](%d) = %d; beklenen %d", i+1, call.table, call.minutes, got, call.want)
		}
	}
}
