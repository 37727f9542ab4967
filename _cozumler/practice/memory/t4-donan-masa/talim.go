package talim

func (t *table) flip(pos int) bool {
	t.mu.Lock()
	defer t.mu.Unlock() // hangi return çalışırsa çalışsın kilit bırakılır
	if t.open[pos] {
		return false
	}
	t.open[pos] = true
	return true
}
