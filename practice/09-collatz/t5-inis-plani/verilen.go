package talim

import "iter"

// Denetim, testini sınarken descent'in yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var descent = func(start, step int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for height := start; height > 0; height -= step {
			if !yield(height) {
				return
			}
		}
		yield(0)
	}
}
