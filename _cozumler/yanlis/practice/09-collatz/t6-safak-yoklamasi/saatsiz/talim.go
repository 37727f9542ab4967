package talim

import "time"

func rollCall(radio <-chan string, limit time.Duration) []string {
	var names []string
	start := time.Now()
	for name := range radio {
		if time.Since(start) > limit {
			break
		}
		names = append(names, name)
	}
	return names
}
