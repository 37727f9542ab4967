package talim

import "time"

func rollCall(radio <-chan string, limit time.Duration) []string {
	var names []string
	sunrise := time.After(limit) // döngünün içinde kurulsaydı her adda baştan başlardı
	for {
		select {
		case name, ok := <-radio:
			if !ok {
				return names
			}
			names = append(names, name)
		case <-sunrise:
			return names
		}
	}
}
