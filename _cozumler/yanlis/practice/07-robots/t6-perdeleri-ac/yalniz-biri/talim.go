package talim

import "slices"

type ghost struct{ name, room string }

type mansion struct{ ghosts []ghost }

func (m *mansion) openCurtains(room string) {
	for i, g := range m.ghosts {
		if g.room == room {
			m.ghosts = slices.Delete(m.ghosts, i, i+1)
			return
		}
	}
}
