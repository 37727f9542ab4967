// Talim 8 (yaz): Tohum kasası.
//
// Kasadaki desenler birer dosya; satırları O ile noktadan oluşuyor.
// Field türüne Load adında bir metot yaz: dosyanın yolunu (string) alsın, error
// döndürsün. Deseni alanın sol üst köşesinden başlayarak yazsın: O hücreyi
// canlandırır, nokta öldürür, desenin uzanmadığı hücreler değişmez.
//
// Dosya açılamazsa, desen (noktaları da) alana sığmazsa ya da içinde başka bir
// işaret varsa hata döndür; o zaman alanın yarım kalması sorun değil.
//
// Kasanın bekçisi titiz: dosyayı os.Open yerine verilen.go'daki borrow ile aç
// (kullanımı aynı). Kapatmayı defer ile bir kez yaz; metottan nasıl çıkarsan
// çık, dosya kapanmış olsun.
package talim

type Field [][]bool
