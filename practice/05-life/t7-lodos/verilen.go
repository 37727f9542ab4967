package talim

// Denetim, testini sınarken blow'un yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var blow = func(row []bool) []bool {
	next := make([]bool, len(row))
	for x, alive := range row {
		next[(x+1)%len(row)] = alive
	}
	return next
}
