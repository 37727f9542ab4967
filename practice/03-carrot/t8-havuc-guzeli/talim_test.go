// Talim 8 (sına): Havuç güzeli.
//
// Panayırda havuçlar ikişer ikişer yarışıyor. Her carrot'ın sahibi (owner),
// boyu (length) ve ısırık sayısı (bites) var. best(a, b) kazanan havucu
// döndürür: uzun olan kazanır; boylar eşitse daha az ısırılmış olan; o da
// eşitse önce gelen, yani a.
//
// Tür ve doğru çalışan jüri verilen.go'da. Öbür jüriler biraz dalgın.
// TestBest'in içine bir tablo testi yaz: doğru jüride geçsin, dalgınlarda
// kalsın.
package talim

import "testing"

func TestBest(t *testing.T) {
}
