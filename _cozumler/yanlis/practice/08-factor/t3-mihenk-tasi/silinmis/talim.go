package talim

func finest[T any](first T, rest ...T) T {
	return first
}
