package talim

func countdown(from int, radio chan<- int) {
	for n := from; n > 0; n-- {
	}
}
