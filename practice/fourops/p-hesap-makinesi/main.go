// Kendin yaz: Noterin hesap makinesi.
//
// İki paket yazacaksın: main konuşur, hesap hesaplar. Önce bu dosyanın yanında
// hesap klasörünü aç (o yokken Go, go get önerir; ona uyma). Paketin yolu şu:
//
//	example.com/gogiller/practice/fourops/p-hesap-makinesi/hesap
//
// Pakette func Apply(a int, op string, b int) (int, error) olsun. İşlemleri
// ona yaptır; denetim de onu doğrudan çağıracak.
//
//  1. Üç işlem. Apply "+", "-" ve "x" işlemlerini bilsin. Girdi bitene kadar,
//     "40 x 7" gibi her satıra "Sonuç: 280" yaz. Yazılan sayılar eksisiz tam
//     sayılardır; sonuç eksi çıkabilir.
//  2. İtiraz. "/" de olsun. Sıfıra bölmede, kalanlı bölmede ve bilmediği işlemde
//     Apply hata döndürsün. O zaman da, satır "3 + 4 + 5" ya da "selam" gibi
//     bozuksa da sonuç yerine "Hata:" ve nedenini yaz; sonraki satırla sür.
//  3. Zincir. Boşluk şart olmasın: "40x7". İlk sayı yazılmamışsa ("x 3", "-2")
//     yerine son sonuç geçsin. Son sonuç başta 0'dır; hatalar onu değiştirmez.
//
// Denetim yalnızca "Sonuç:" ve "Hata:" etiketlerine bakar; onları başka yerde
// kullanma. Sorular, espriler ve geri kalan her şey senin.
package main
