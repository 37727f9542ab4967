package talim

type translator func(r rune) string

func spy(style translator) (translator, func() int) {
	count := 0
	return func(r rune) string {
		if style(r) != string(r) {
			count++
		}
		return style(r)
	}, func() int { return count }
}
