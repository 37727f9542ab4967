package talim

import "time"

func backAt(left time.Time, minutes int) time.Time {
	// Duration nanosaniye sayar; birimi çarparak biz söyleriz.
	return left.Add(time.Duration(minutes) * time.Minute)
}
