package talim

import (
	"errors"
	"testing"
)

var errLeft = errors.New("oyuncu kalktı")

// scripted, ezberindeki sütunları sırayla söyler; ezberi bitince masadan kalkar.
type scripted struct{ cols []int }

func (s *scripted) Move() (int, error) {
	if len(s.cols) == 0 {
		return 0, errLeft
	}
	col := s.cols[0]
	s.cols = s.cols[1:]
	return col, nil
}

func TestAsk(t *testing.T) {
	for _, test := range []struct {
		cols []int
		want int
		err  error
	}{
		{[]int{0}, 0, nil},
		{[]int{-1, 7, 6}, 6, nil},
		{[]int{9, 9, 9, 3}, 0, errNoPatience},
		{nil, 0, errLeft},
	} {
		got, err := ask(&scripted{test.cols})
		if !errors.Is(err, test.err) || err == nil && got != test.want {
			t.Errorf("ask(%v) = %d, %v; beklenen %d, %v", test.cols, got, err, test.want, test.err)
		}
	}
}
