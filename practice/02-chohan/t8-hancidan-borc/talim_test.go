// Talim 8 (sına): Hancıdan borç.
//
// Tabağı boşalan yolcu hancıya koşar. borrow(debt, amount), debt suşi borcu
// olan yolcuya amount suşi daha verir; yeni toplam borcu ve nil döndürür.
// En az 1 suşi istenmeli, toplam borç da 50'yi geçmemelidir. Yoksa borç
// değişmez: borrow eski borcu ve bir hata döndürür.
//
// verilen.go'daki kod doğru, ama hancı geceleri hesabı şaşırıyor. TestBorrow'un
// içini öyle doldur ki doğru kodda geçsin, hancı şaşırdığında kalsın.
package talim

import "testing"

func TestBorrow(t *testing.T) {
}
