package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right := weakest
	choosing := func(better func(power, best int) bool) func([]ghost) *ghost {
		return func(ghosts []ghost) (found *ghost) {
			for i, g := range ghosts {
				if found == nil || better(g.power, found.power) {
					found = &ghosts[i]
				}
			}
			return found
		}
	}
	trial.Catch(t, TestWeakest, &weakest, []trial.Bug[func([]ghost) *ghost]{
		{Story: "Güçlere bakmıyor; hep baştaki hayaleti seçiyor.", Code: choosing(func(_, _ int) bool { return false })},
		{Story: "En cılızlar eşitse sonra geleni seçiyor.", Code: choosing(func(power, best int) bool { return power <= best })},
		{Story: "Köşk bomboşken adsız bir hayalet uyduruyor.", Code: func(ghosts []ghost) *ghost {
			if len(ghosts) == 0 {
				return &ghost{}
			}
			return right(ghosts)
		}},
		{Story: "Doğru hayaleti buluyor ama bir kopyasının adresini veriyor.", Code: func(ghosts []ghost) *ghost {
			return right(append([]ghost{}, ghosts...))
		}},
	})
}
