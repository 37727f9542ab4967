package talim

import (
	"testing"
	"time"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	type clock = func() time.Time
	validIf := func(rule func(elapsed time.Duration) bool) func(clock) func() bool {
		return func(now clock) func() bool {
			start := now()
			return func() bool { return rule(now().Sub(start)) }
		}
	}
	trial.Catch(t, TestOffer, &offer, []trial.Bug[func(clock) func() bool]{
		{Story: "Sözünden birkaç dakika erken dönüyor.", Code: validIf(func(d time.Duration) bool { return d < 55*time.Minute })},
		{Story: "Sürenin tam dolduğu anda gelene de evet diyor.", Code: validIf(func(d time.Duration) bool { return d <= time.Hour })},
		{Story: "Yalnızca sürenin tam dolduğu anda hayır diyor; sonra söz yeniden geçerli oluyor.", Code: validIf(func(d time.Duration) bool { return d != time.Hour })},
		{Story: "Her soruluşta süreyi baştan başlatıyor.", Code: func(now clock) func() bool {
			last := now()
			return func() bool {
				start := last
				last = now()
				return last.Sub(start) < time.Hour
			}
		}},
	})
}
