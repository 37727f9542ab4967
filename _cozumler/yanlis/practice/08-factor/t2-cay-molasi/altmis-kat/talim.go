package talim

import "time"

func backAt(left time.Time, minutes int) time.Time {
	return left.Add(time.Duration(minutes * 60))
}
