// Kendin yaz: Sezar çarkı.
//
// Tabelacı boya tariflerini şifreliyor: her harfi alfabede birkaç adım ileri
// kaydırıyor, z'den sonra a'ya dönüyor. 3 adımda "çay", "fçb" olur. Alfabe:
// abcçdefgğhıijklmnoöprsştuüvyz ve ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ
//
//  1. Bir kelime. İlk satırdan adım sayısını (0-28), ikinciden küçük harfli bir
//     kelime oku. "Şifreli: fçb" yaz; o satıra başka bir şey ekleme.
//  2. Bütün tarif. Adım sayısından sonra, girdi bitene kadar her satırı böyle
//     şifrele. Büyük harf büyük kalsın; alfabede olmayanlar (boşluk, rakam,
//     w...) değişmesin. Adım sayısı 28'i aşabilir, eksi de olabilir: -3 adım,
//     "fçb"yi çözer.
//  3. Dosyadan. Program "go run . tarif.txt" diye başlatılırsa adım sayısını
//     yine klavyeden, satırları ise adı verilen dosyadan alsın; her biri için
//     bir "Şifreli:" satırı yazıp bitsin. Dosya okunamazsa "Hata:" ile başlayan
//     bir satır yazsın ve 1 koduyla çıksın.
//
// Denetim yalnızca "Şifreli:" ve "Hata:" etiketlerine bakar; onları başka yerde
// kullanma. Sorular, espriler ve geri kalan her şey senin.
package main
