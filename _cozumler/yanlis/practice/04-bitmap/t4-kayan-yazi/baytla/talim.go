package talim

func scroll(text string, steps int) string {
	if text == "" {
		return ""
	}
	cut := steps % len(text)
	return text[cut:] + text[:cut]
}
