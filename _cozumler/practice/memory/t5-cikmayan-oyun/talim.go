package talim

import "time"

func play(keys <-chan string, ticks <-chan time.Time) (flips, seconds int) {
	for {
		select {
		case key, ok := <-keys:
			if !ok || key == "q" {
				return flips, seconds // break yalnızca select'ten çıkardı
			}
			flips++
		case <-ticks:
			seconds++
		}
	}
}
