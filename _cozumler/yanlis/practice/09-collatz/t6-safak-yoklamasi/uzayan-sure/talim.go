package talim

import "time"

func rollCall(radio <-chan string, limit time.Duration) []string {
	var names []string
	for {
		select {
		case name, ok := <-radio:
			if !ok {
				return names
			}
			names = append(names, name)
		case <-time.After(limit):
			return names
		}
	}
}
