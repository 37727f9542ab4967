package talim

type translator func(r rune) string

func brokenKey(key rune, typed string) translator {
	// Her çevirmen, kendi key ve typed değişkenlerini yanında götürür.
	return func(r rune) string {
		if r == key {
			return typed
		}
		return string(r)
	}
}
