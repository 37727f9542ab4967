// Talim 8 (sına): Hakemin sabrı.
//
// ask(p), oyuncunun Move metodunu çağırıp sütun ister. Yanıt 0 ile 6
// arasındaysa (ikisi de dahil) onu ve nil döndürür; değilse yeniden sorar.
// Üçüncü yanıt da geçersizse dördüncüyü sormaz, errNoPatience döndürür. Move
// hata verirse üstelemez: hemen, o hatayı saran bir hata döndürür.
//
// Player ve ask verilen.go'da; kod doğru çalışıyor. TestAsk'in içini öyle
// doldur ki doğru kodda geçsin, bozuk sürümlerde kalsın. Hazır oyuncu yok;
// gereken türleri bu dosyaya ekleyebilirsin.
package talim

import "testing"

func TestAsk(t *testing.T) {
}
