// Talim 6 (sına): Plaka memuru.
//
// plate bir işleyici fonksiyondur; plaka kodunun hangi şehrin olduğunu söyler.
// Defterinde şimdilik iki şehir var. Bütün yanıtları şunlar:
//
//	istek                     durum   gövde
//	/?kod=53                  200     "Rize"
//	/?kod=65                  200     "Van"
//	başka bir kod             404     "Defterde yok.\n"
//	kod boş ya da hiç yok     400     "Kod gerek.\n"
//
// Kodu verilen.go'da ve doğru çalışıyor; ama memur öğleden sonraları dalgın.
// TestPlate'in içini öyle doldur ki doğru kodda geçsin, memur bir durum kodunu
// ya da gövdeyi şaşırınca kalsın. Gerçek bir sunucu açma.
package talim

import "testing"

func TestPlate(t *testing.T) {
}
