package talim

// Denetim, testini sınarken fit'in yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var fit = func(text string, width int) string {
	letters := []rune(text)
	if len(letters) <= width {
		return text
	}
	return string(letters[:width-1]) + "."
}
