package talim

type translator func(r rune) string

var (
	broken rune
	output string
)

func press(r rune) string {
	if r == broken {
		return output
	}
	return string(r)
}

func brokenKey(key rune, typed string) translator {
	broken, output = key, typed
	return press
}
