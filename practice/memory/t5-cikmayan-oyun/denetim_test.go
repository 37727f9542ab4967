package talim

import (
	"strings"
	"testing"
	"time"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		events         string
		flips, seconds int
	}{{"A1 tık B2 q C3 tık tık", 2, 1}, {"q A1 tık", 0, 0}, {"tık tık D5 tık", 1, 3}, {"A1 A2 A3 tık q", 3, 1}} {
		call := "play (gelenler: " + test.events + "; sonra keys kapanıyor)"
		trial.Call(t, "%s", call)
		// Kanallar tamponsuz: bir olay alınmadan sonraki gönderilmez.
		keys, ticks, over := make(chan string), make(chan time.Time), make(chan struct{})
		go func() {
			defer close(keys)
			for event := range strings.FieldsSeq(test.events) {
				key, tick := keys, ticks
				if event == "tık" {
					key = nil
				} else {
					tick = nil
				}
				select {
				case key <- event:
				case tick <- time.Time{}:
				case <-over:
					return
				}
			}
		}()
		flips, seconds := play(keys, ticks)
		close(over)
		if flips != test.flips || seconds != test.seconds {
			t.Fatalf("%s = %d kart, %d tık; beklenen %d kart, %d tık", call, flips, seconds, test.flips, test.seconds)
		}
	}
}
