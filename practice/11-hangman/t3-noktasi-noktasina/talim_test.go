// Talim 3 (sına): Noktası noktasına.
//
// sameCity(a, b), iki adın aynı şehir olup olmadığını söyler. Kuralı şu:
//
//   - Büyük küçük harf fark etmez: i'nin büyüğü İ, ı'nınki I, ç'ninki Ç...
//   - Başka her fark, farktır: i ile ı ayrı harflerdir; c ile ç, s ile ş de.
//
// Kodu verilen.go'da ve doğru çalışıyor. Ama cellat onu Türkçe bilmeyen bir
// ustaya bakıma gönderecek. TestSameCity'nin içini öyle doldur ki doğru kodda
// geçsin, ustanın bozduklarında kalsın.
package talim

import "testing"

func TestSameCity(t *testing.T) {
}
