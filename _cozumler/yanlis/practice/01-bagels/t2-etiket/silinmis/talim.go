package talim

func label(fruit string, price int) string {
	return fruit + " " + " lira"
}
