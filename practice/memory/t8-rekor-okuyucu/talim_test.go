// Talim 8 (sına): Rekor kaçtı?
//
// Puanlar bir dosyada, JSON listesi olarak duruyor: [310, 868, 90] gibi.
// verilen.go'daki loadBest(path), (int, error) döndürür ve doğru çalışıyor:
//
//   - Listenin en büyük puanını verir. Puanlar sırasızdır; cezalar yüzünden
//     hepsi eksi de olabilir.
//   - Dosya yoksa ya da liste boşsa henüz oynanmamıştır: 0 ile nil verir.
//   - Dosyadaki JSON bozuksa hata verir.
//
// TestLoadBest'in içini öyle doldur ki doğru kodda geçsin, bu kurallardan
// birini çiğneyen kodda kalsın. Dosyalarını geçici bir klasörde kendin kur.
package talim

import "testing"

func TestLoadBest(t *testing.T) {
}
