// Talim 8 (sına): Sarraf sözü.
//
// Sarrafın verdiği fiyat bir saat geçerli. valid := offer(now) sözü verir;
// valid() ise sözün hâlâ geçerli olup olmadığını söyler. Süre offer çağrılınca
// başlar. Bir saat dolana kadar yanıt true'dur; tam dolduğu anda ve sonrasında
// false. Arada sormak süreyi uzatmaz. offer da valid de her çağrıda now'a bir
// kez bakar.
//
// Kodu verilen.go'da ve doğru çalışıyor. TestOffer'ın içini öyle doldur ki
// doğru kodda geçsin, bozuk sürümlerde kalsın. Bir saat bekleyemeyiz!
package talim

import "testing"

func TestOffer(t *testing.T) {
}
