// Talim 6 (hatayı bul): Perdeleri aç.
//
// Bir odanın perdesi açılınca oradaki bütün hayaletler yok olacak, ötekiler
// aynı sırayla kalacaktı. Salonda yan yana duran iki hayaletten biri güneşe
// karşı sırıtmayı sürdürüyor. openCurtains'i düzelt.
package talim

import "slices"

type ghost struct{ name, room string }

type mansion struct{ ghosts []ghost }

func (m *mansion) openCurtains(room string) {
	for i, g := range m.ghosts {
		if g.room == room {
			m.ghosts = slices.Delete(m.ghosts, i, i+1)
		}
	}
}
