package talim

type translator func(r rune) string

func prepaid(credits int) translator {
	used := 0 // her karakterde değil, her müşteride bir kez doğar
	return func(r rune) string {
		if used >= credits {
			return ""
		}
		used++
		return string(r)
	}
}
