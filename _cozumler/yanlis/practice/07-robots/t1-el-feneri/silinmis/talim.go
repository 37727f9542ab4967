package talim

func flash(battery *int) bool {
	return *battery >= 10
}
