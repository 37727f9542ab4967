package talim

import "slices"

type ghost struct{ name, room string }

type mansion struct{ ghosts []ghost }

func (m *mansion) openCurtains(room string) {
	// Sondan başa gezince, silinenin yerine yalnızca daha önce baktıklarımız kayar.
	for i, g := range slices.Backward(m.ghosts) {
		if g.room == room {
			m.ghosts = slices.Delete(m.ghosts, i, i+1)
		}
	}
}
