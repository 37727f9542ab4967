package talim

type point struct{ x, y int }

type marks map[point]bool

func (m marks) toggle(p point) {
	if m[p] {
		m[p] = false
	} else {
		m[p] = true
	}
}

func (m marks) common(other marks) marks {
	both := marks{}
	for p := range m {
		if other[p] {
			both[p] = true
		}
	}
	return both
}
