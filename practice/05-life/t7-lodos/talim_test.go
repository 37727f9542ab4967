// Talim 7 (sına): Lodos.
//
// Rüzgâr esince satırdaki her hücre bir sağa kayar; en sağdaki, soldan girer.
// blow(row), kaymış satırı yeni bir []bool olarak döndürür; row'a dokunmaz.
//
//	O..O.  →  .O..O
//
// Kod verilen.go'da ve doğru çalışıyor; ama bahçıvanın yeğeni de Go öğreniyor.
// TestBlow'un içini öyle doldur ki doğru kodda geçsin, yeğenin bozuk
// sürümlerinin her birinde başarısız olsun.
package talim

import "testing"

func TestBlow(t *testing.T) {
}
