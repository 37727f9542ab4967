// Talim 8 (sına): Sustur şunu!
//
// Sohbet odasında her satır "ad: mesaj" biçimindedir. mute(in, out, nick),
// in'i okur ve adı tam nick olan kişinin bütün satırlarını atar. Kalan her
// satırı aynen, sonunda "\n" ile out'a yazar. Başkaları ondan söz edebilir.
//
//	nick "asi" iken "asi: slm\nkurt: nbr\n" → "kurt: nbr\n"
//
// Kod verilen.go'da ve doğru; ama susturulanlar onu bozmanın yolunu arıyor.
// TestMute'u öyle doldur ki doğru kodda geçsin, bozuklarda kalsın. Her durumu
// t.Run ile ayrı bir alt test yap. Okuma ve yazma hatalarını sınaman gerekmez.
package talim

import "testing"

func TestMute(t *testing.T) {
}
