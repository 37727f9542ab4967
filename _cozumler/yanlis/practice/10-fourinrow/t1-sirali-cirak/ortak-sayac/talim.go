package talim

type Player interface {
	Move() int
}

type sweeper struct{}

var next int

func (sweeper) Move() int {
	next++
	return (next - 1) % 7
}

func newSweeper() Player {
	next = 0
	return sweeper{}
}
