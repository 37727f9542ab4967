// Kendin yaz: Kapalı zarf mezadı.
//
// Sarraf antika bir terazi satıyor. Her satır bir zarftır: "ali 120" gibi, bir
// ad ve bir teklif. Adlar a-z harfleriyle yazılır; kimse iki zarf vermez.
//
//  1. Zarflar. Girdi bitene kadar satır oku. Her zarfta, kaçıncı geçerli zarf
//     olduğunu yaz: "Kayıt: 3". Satır iki sözcük değilse ya da teklif pozitif
//     bir tam sayı değilse onu sayma; "Kayıt: geçersiz" yazıp devam et.
//  2. Tüyo. Satırda yalnızca ortalama yazıyorsa geçerli tekliflerin
//     ortalamasını noktadan sonra tek basamağa yuvarlayıp yaz ve sür:
//     "Ortalama: 116.7". Henüz teklif yoksa "Ortalama: yok".
//  3. Satış. Satırda yalnızca sat yazıyorsa her zarf için "Sıra: ali 120" yaz:
//     yüksek teklif önce, eşit teklifler adların abece sırasıyla. Baştaki
//     kazanır, ama ikinci sıradakinin teklifini öder (tek zarf varsa kendi
//     teklifini): "Satış: ali 100" yazıp bitir. Hiç zarf yoksa "Satış: yok".
//
// Denetim yalnızca "Kayıt:", "Ortalama:", "Sıra:" ve "Satış:" etiketlerine
// bakar; onları başka yerde kullanma. Sorular, espriler ve gerisi senin.
package main
