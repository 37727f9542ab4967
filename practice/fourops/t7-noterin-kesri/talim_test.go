// Talim 7 (sına): Kapıdaki noter.
//
// Masaya her kesir newFraction(num, den) kurucusundan geçerek girer. Kurucu bir
// fraction (alanları num ve den) ile bir hata döndürür. Kuralları şunlar:
//
//   - Payda sıfırsa hata verir; başka hiçbir durumda vermez.
//   - Kesri, değerini bozmadan en sade hâline getirir. Sıfır, 0/1 olur.
//   - Sonucun paydası hep pozitiftir; kesir eksiyse işareti pay taşır.
//
// Kod verilen.go'da ve doğru çalışıyor. TestNewFraction'ın içini öyle doldur ki
// doğru kodda geçsin, noterin uyukladığı sürümlerde kalsın.
package talim

import "testing"

func TestNewFraction(t *testing.T) {
}
