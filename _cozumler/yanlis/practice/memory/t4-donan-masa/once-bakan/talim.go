package talim

func (t *table) flip(pos int) bool {
	if t.open[pos] {
		return false
	}
	t.mu.Lock()
	t.open[pos] = true
	t.mu.Unlock()
	return true
}
