// Talim 5 (yaz): Zar tutanağı.
//
// Kâtip her atışı "3-5" diye not ediyor, ama arada uyukluyor. parseDice adında
// bir fonksiyon yaz: notu (string) alsın; ilk zarı, ikinci zarı (ikisi de int)
// ve bir hata döndürsün. Not, aralarında tek bir tire olan, 1'den 6'ya iki tam
// sayı olmalı. Değilse iki zar da 0 olsun; hatanın iletisini sen seç.
//
//	parseDice("3-5")   → 3, 5, nil
//	parseDice("3-7")   → 0, 0, hata
//	parseDice("3-zzz") → 0, 0, hata
package talim
