package talim

func blink(text string) string {
	sign := ""
	for i, r := range []rune(text) { // yazının kendisini gezseydik i baytları sayardı
		if i%2 == 0 {
			sign += string(r)
		} else {
			sign += "_"
		}
	}
	return sign
}
