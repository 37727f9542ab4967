package talim

type point struct{ x, y int }

type marks map[point]bool

// Alıcı değer olabilir: map'in kopyası da aynı tabloyu gösterir.
func (m marks) toggle(p point) {
	if m[p] {
		delete(m, p) // false yazsaydık len bu kareyi hâlâ sayardı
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
