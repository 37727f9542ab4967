package talim

// Ok chan'e doğru bakıyorsa değerler kanala girer: bu uçtan yalnızca gönderilir.
func countdown(from int, radio chan<- int) {
	for n := from; n > 0; n-- {
		radio <- n
	}
}
