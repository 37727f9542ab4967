package talim

func scroll(text string, steps int) string {
	if text == "" {
		return ""
	}
	letters := []rune(text) // yazının kendisini kesseydik bir harfi ortadan bölebilirdik
	cut := steps % len(letters)
	return string(letters[cut:]) + string(letters[:cut])
}
