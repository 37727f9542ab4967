package talim

type translator func(r rune) string

var used int

func prepaid(credits int) translator {
	used = 0
	return func(r rune) string {
		if used >= credits {
			return ""
		}
		used++
		return string(r)
	}
}
