package talim

import (
	"errors"
	"fmt"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	referee := func(tries, low, high int, wrap bool) func(Player) (int, error) {
		return func(p Player) (int, error) {
			for range tries {
				col, err := p.Move()
				if err != nil {
					if !wrap {
						err = errors.New(err.Error())
					}
					return 0, fmt.Errorf("hamle alınamadı: %w", err)
				}
				if low <= col && col <= high {
					return col, nil
				}
			}
			return 0, errNoPatience
		}
	}
	trial.Catch(t, TestAsk, &ask, []trial.Bug[func(Player) (int, error)]{
		{Story: "Oyuncuya son hakkını kullandırmıyor.", Code: referee(2, 0, 6, true)},
		{Story: "Oyuncuya fazladan bir hak tanıyor.", Code: referee(4, 0, 6, true)},
		{Story: "En soldaki sütunu geçersiz sayıyor.", Code: referee(3, 1, 6, true)},
		{Story: "Vitrinin sağında, olmayan bir sütunu daha kabul ediyor.", Code: referee(3, 0, 7, true)},
		{Story: "Oyuncunun hatasını sarmıyor; yalnızca metnini aktarıyor.", Code: referee(3, 0, 6, false)},
	})
}
