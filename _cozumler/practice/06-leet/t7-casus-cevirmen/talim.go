package talim

type translator func(r rune) string

func spy(style translator) (translator, func() int) {
	count := 0 // iki closure da bu değişkenin kendisini taşır
	watched := func(r rune) string {
		answer := style(r)
		if answer != string(r) {
			count++
		}
		return answer
	}
	return watched, func() int { return count }
}
