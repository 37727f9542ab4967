package talim

// Denetim, testini sınarken verdict'in yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var verdict = func(claim, carrot bool) string {
	switch {
	case claim == carrot:
		return "dürüst"
	case claim:
		return "blöfçü"
	default:
		return "sinsi"
	}
}
