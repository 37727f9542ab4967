package talim

type carrot struct {
	owner  string
	length int
	bites  int
}

// Denetim, testini sınarken best'in yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var best = func(a, b carrot) carrot {
	if b.length > a.length || b.length == a.length && b.bites < a.bites {
		return b
	}
	return a
}
