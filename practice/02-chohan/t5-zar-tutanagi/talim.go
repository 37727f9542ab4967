// Talim 5 (yaz): Zar tutanağı.
//
// Kâtip her atışı "3-5" diye not ediyor, ama arada uyukluyor. parseDice adında
// bir fonksiyon yaz: notu (string) alsın; ilk zarı, ikinci zarı (ikisi de int)
// ve bir hata döndürsün. Not, aralarında tek bir tire olan, 1'den 6'ya iki tam
// sayı olmalı. Değilse iki zar da 0 olsun. Hatanın iletisi, zarlardan biri sayı
// değilse "sayı değil", sayı olup aralığa uymuyorsa "öyle zar yok" olsun; başka
// bozukluklarda iletiyi sen seç.
//
//	parseDice("3-5")   → 3, 5, nil
//	parseDice("3-7")   → 0, 0, öyle zar yok
//	parseDice("3-zzz") → 0, 0, sayı değil
package talim
