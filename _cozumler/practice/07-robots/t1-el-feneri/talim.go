package talim

func flash(battery *int) bool {
	if *battery < 10 { // battery adrestir, *battery o adresteki sayı
		return false
	}
	*battery -= 10
	return true
}
