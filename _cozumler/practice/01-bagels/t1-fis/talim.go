package talim

func bill(price, kilos int) int {
	total := price * kilos // := tanımlar; = yalnızca var olanı değiştirir
	return total + 1
}
