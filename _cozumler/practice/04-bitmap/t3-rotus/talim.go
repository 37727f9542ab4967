package talim

func retouch(word string, i int, letter rune) string {
	letters := []rune(word) // yazı değişmez ama bu kopya değişir
	letters[i] = letter
	return string(letters)
}
