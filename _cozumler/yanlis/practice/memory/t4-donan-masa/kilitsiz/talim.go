package talim

func (t *table) flip(pos int) bool {
	if t.open[pos] {
		return false
	}
	t.open[pos] = true
	return true
}
