package talim

import (
	"errors"
	"fmt"
)

// Player, sütun seçebilen herkestir.
type Player interface {
	Move() (col int, err error)
}

var errNoPatience = errors.New("hakemin sabrı taştı")

// Denetim, testini sınarken ask'in yerine bozuk sürümlerini koyar.
var ask = func(p Player) (int, error) {
	for range 3 {
		col, err := p.Move()
		if err != nil {
			return 0, fmt.Errorf("hamle alınamadı: %w", err)
		}
		if 0 <= col && col <= 6 {
			return col, nil
		}
	}
	return 0, errNoPatience
}
