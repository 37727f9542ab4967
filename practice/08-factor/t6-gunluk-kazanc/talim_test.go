// Talim 6 (sına): Günlük kazanç.
//
// average(golds...), sarrafın gün gün kazandığı altınların (int) ortalamasını
// float64 olarak, yuvarlamadan verir. Siftahsız, yani 0 altınlık günler de
// hesaba girer. Hiç gün verilmezse sonuç 0'dır.
//
// Kodu verilen.go'da ve doğru çalışıyor. TestAverage'ın içini öyle doldur ki
// doğru kodda geçsin, kuralın bir yerini çiğneyen sürümlerde kalsın.
package talim

import "testing"

func TestAverage(t *testing.T) {
}
