package talim

func scroll(text string, steps int) string {
	letters := []rune(text)
	cut := steps % len(letters)
	return string(letters[cut:]) + string(letters[:cut])
}
