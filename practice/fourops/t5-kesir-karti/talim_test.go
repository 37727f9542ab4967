// Talim 5 (sına): Kesir kartı.
//
// isFraction(text), yazının bir kesir kartı olup olmadığını söyler: "(7/2)".
// Kart parantez içindedir; payla paydayı bir / ayırır. Pay da payda da bir ya
// da daha çok rakamdır. Payın başında eksi olabilir. Kartın önünde de ardında
// da başka hiçbir şey bulunamaz.
//
// Kod verilen.go'da ve doğru çalışıyor. Ama reji her yayından önce kalıbı
// kurcalıyor. TestIsFraction'ın içini öyle doldur ki doğru kodda geçsin,
// rejinin bozduklarında kalsın.
package talim

import "testing"

func TestIsFraction(t *testing.T) {
}
