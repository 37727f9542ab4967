package talim

type Player interface {
	Move() int
}

type sweeper struct{ next int }

func (s *sweeper) Move() int {
	col := s.next
	s.next = (s.next + 1) % 7
	return col
}

func newSweeper() Player {
	return &sweeper{} // Move, sweeper'ın değil *sweeper'ın metodu
}
