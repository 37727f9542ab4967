// Talim 2 (yaz): Tavşanın kimliği.
//
// Turnuvaya kimliksiz tavşan alınmıyor. rabbit adında bir struct türü tanımla.
// Üç alanı olsun: name (string), carrots (int) ve liar (bool).
//
// Sonra bir rabbit alıp yaka kartının yazısını döndüren badge fonksiyonunu yaz.
// Yalancıların (liar) kartı uyarıyla biter:
//
//	Pamuk, 3 havuçlu, dürüst    "Pamuk: 3 havuç"
//	Zıpzıp, 0 havuçlu, yalancı  "Zıpzıp: 0 havuç (inanma)"
package talim
