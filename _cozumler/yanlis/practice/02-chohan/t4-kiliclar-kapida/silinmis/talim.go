package talim

func admit(swords int) error {
	return nil
}
