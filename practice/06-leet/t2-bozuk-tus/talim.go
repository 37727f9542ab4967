// Talim 2 (yaz): Bozuk tuş.
//
// Klavyelere ayran döküle döküle her masada bir tuş sapıtmış. brokenKey adında
// bir fonksiyon yaz. Sırayla bozuk tuşu (rune) ve o tuşa basınca çıkan yazıyı
// (string) alsın, bir translator döndürsün. Bu çevirmen bozuk tuşun yerine o
// yazıyı versin, öteki karakterlere dokunmasın. Her masanın çevirmeni ayrıdır.
//
//	sticky := brokenKey('a', "aaa")
//	sticky('a') → "aaa"    sticky('ç') → "ç"
package talim

type translator func(r rune) string
