package talim

import "time"

func play(keys <-chan string, ticks <-chan time.Time) (flips, seconds int) {
	for {
		select {
		case key, ok := <-keys:
			if !ok {
				return flips, seconds
			}
			if key == "q" {
				continue
			}
			flips++
		case <-ticks:
			seconds++
		}
	}
}
