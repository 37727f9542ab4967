package talim

func retouch(word string, i int, letter rune) string {
	return word
}
