package talim

func flash(battery *int) bool {
	left := *battery
	if left < 10 {
		return false
	}
	left -= 10
	return true
}
