// Talim 2 (hatayı bul): Taşan çizgi.
//
// Tabelacı her yazının altına, yazıyla aynı boyda bir çizgi çekiyor. Manav ile
// berber memnun; çiğköftecinin çizgisi ise komşu dükkâna taştı.
// underline'ı düzelt: her karakterin altına tam bir = gelsin.
//
//	MANAV      ÇİĞKÖFTE
//	=====      ============
package talim

import "strings"

func underline(text string) string {
	return text + "\n" + strings.Repeat("=", len(text))
}
