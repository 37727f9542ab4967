package talim

type jar struct{ ghosts, capacity int }

func newJar(capacity int) *jar {
	return &jar{capacity: capacity}
}

func (j *jar) count() int { return j.ghosts }

func (j *jar) catch() bool {
	if j.ghosts >= j.capacity {
		return false
	}
	j.ghosts++
	return true
}

func (j *jar) pour(other *jar) {
	moved := min(j.ghosts, other.capacity-other.ghosts)
	j.ghosts -= moved
	other.ghosts += moved
}
