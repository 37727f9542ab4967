// Talim 8 (sına): Toptan fiyatına.
//
// Elmanın kilosu 20 lira. En az 5 kilo alana bütün kilolar 15 liradan gelir.
// price(kilos) tutarı hesaplıyor; kodu verilen.go'da ve doğru çalışıyor.
// Ama çırak her hafta bir yerini bozuyor. TestPrice'ın içini öyle doldur ki
// doğru kodda geçsin, çırağın bozduğu kodda ise kalsın, yani t.Errorf desin.
package talim

import "testing"

func TestPrice(t *testing.T) {
}
