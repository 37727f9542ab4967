package talim

import (
	"testing"
	"time"
)

func TestOffer(t *testing.T) {
	var start time.Time
	moment := start
	valid := offer(func() time.Time { return moment })
	for _, test := range []struct {
		elapsed time.Duration
		want    bool
	}{
		{time.Hour - time.Second, true},
		{2 * time.Hour, false},
	} {
		moment = start.Add(test.elapsed)
		if got := valid(); got != test.want {
			t.Errorf("%v sonra valid() = %t; beklenen %t", test.elapsed, got, test.want)
		}
	}
}
