package talim

import "time"

func rollCall(radio <-chan string, limit time.Duration) []string {
	var names []string
	sunrise := time.After(limit)
	for {
		select {
		case name := <-radio:
			names = append(names, name)
		case <-sunrise:
			return names
		}
	}
}
