package talim

import "time"

// Denetim, testini sınarken offer'ın yerine bozuk sürümlerini koyar.
var offer = func(now func() time.Time) func() bool {
	start := now()
	return func() bool { return now().Sub(start) < time.Hour }
}
