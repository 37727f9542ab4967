package talim

func blink(text string) string {
	sign := ""
	for i := range len(text) {
		if i%2 == 0 {
			sign += string(text[i])
		} else {
			sign += "_"
		}
	}
	return sign
}
