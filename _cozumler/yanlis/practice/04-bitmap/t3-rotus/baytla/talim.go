package talim

func retouch(word string, i int, letter rune) string {
	return word[:i] + string(letter) + word[i+1:]
}
