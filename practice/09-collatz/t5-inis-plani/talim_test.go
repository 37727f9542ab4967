// Talim 5 (sına): İniş planı.
//
// descent(start, step), bir iter.Seq[int] döndürür; iki sayı da pozitiftir.
// Yineleyici önce start'ı, sonra her seferinde step kadar aşağısını verir.
// Balon yerin altına inmez: son sayı hep 0'dır ve bir kez gelir. Aynı
// yineleyici yeniden gezilirse yine aynı sayıları verir.
//
// Kodu verilen.go'da ve doğru çalışıyor, ama yardımcı pilot kurcalamayı
// seviyor. TestDescent'in içini öyle doldur ki doğru kodda geçsin, onun
// bozduklarında kalsın. İki dilimi slices.Equal karşılaştırır.
package talim

import "testing"

func TestDescent(t *testing.T) {
}
