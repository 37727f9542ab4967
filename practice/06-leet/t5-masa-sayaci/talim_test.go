// Talim 5 (sına): Masanın sayacı.
//
// newMeter(price), dakikası price lira olan bir masaya sayaç açar. Sayaç bir
// fonksiyondur: yeni geçen dakikaları alır, o masanın baştan beri biriken bütün
// borcunu döndürür. Aynı anda açık duran sayaçlar birbirini etkilemez.
//
//	meter := newMeter(2)
//	meter(10) → 20, ardından meter(5) → 30
//
// Kod verilen.go'da ve doğru; ama müşteriler sayacı kurcalayıp duruyor.
// TestMeter'ı öyle doldur ki doğru kodda geçsin, kurcalanmışlarda kalsın.
package talim

import "testing"

func TestMeter(t *testing.T) {
}
