// Talim 4 (yaz): Kayan yazı.
//
// Dönerci ışıklı tabela istiyor: yazı sola kayacak, soldan çıkan karakter
// sağdan girecek. scroll adında bir fonksiyon yaz. Sırayla yazıyı (string) ve
// adım sayısını (int) alsın; yazının o kadar karakter kaymış hâlini döndürsün.
// Adım sayısı eksi olmaz ama yazının boyunu aşabilir. Boş yazı boş kalır.
//
//	scroll("döner", 1) → "önerd"
//	scroll("döner", 2) → "nerdö"
//	scroll("döner", 6) → "önerd"
package talim
