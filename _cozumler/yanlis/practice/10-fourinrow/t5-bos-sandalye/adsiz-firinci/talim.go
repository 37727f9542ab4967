package talim

func findRival(names []string, busy map[string]bool) Player {
	for _, name := range names {
		if !busy[name] {
			return &baker{name}
		}
	}
	return &baker{}
}
