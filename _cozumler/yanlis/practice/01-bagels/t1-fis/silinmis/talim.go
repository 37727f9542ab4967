package talim

func bill(price, kilos int) int {
	return 1
}
