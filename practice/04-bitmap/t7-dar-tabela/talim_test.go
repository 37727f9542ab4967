// Talim 7 (sına): Dar tabela.
//
// fit(text, width), yazıyı width karakter alan bir tabelaya sığdırır. Sığan
// yazıya dokunmaz. Sığmayanın ilk width-1 karakterini bırakır, sonuna bir nokta
// koyar: fit("Kuruyemiş", 5), "Kuru." olur. width en az 1'dir; ç de c gibi tek
// karakterdir.
//
// Kod verilen.go'da ve doğru çalışıyor, ama çırak onu "hızlandırmak" istiyor.
// TestFit'in içini öyle doldur ki doğru kodda geçsin, çırağın bozuk
// sürümlerinin her birinde başarısız olsun.
package talim

import "testing"

func TestFit(t *testing.T) {
}
