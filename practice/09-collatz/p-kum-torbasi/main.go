// Kendin yaz: Üç kum torbası.
//
// Kaptan uyudu, balon sende! Yüksekliği görünce sıradakini hemen söyle:
// çiftse yarısı, tekse üç katının bir fazlası.
//
//  1. Sorular. 2 ile 99 arasından rastgele bir sayı seç, "Yükseklik: 14" diye
//     tam bir satır yaz. Oyuncunun satırını oku; "Sonuç: doğru" ya da "Sonuç:
//     yanlış" yaz (sayı olmayan yanıt da yanlıştır). Girdi bitene kadar hep
//     yeni bir sayıyla sür; girdi bitince program da bitsin.
//  2. Süre. Program hep "go run . 3000" gibi başlatılır; bu sayı her soruya
//     tanınan süredir, milisaniye olarak. Süre dolunca Enter'ı beklemeden
//     "Sonuç: geç" yaz ve yeni soruya geç. ms bir int ise süre,
//     time.Duration(ms) * time.Millisecond olur.
//  3. Torbalar. Üç kum torban var. Her yanlış ya da geç sonucun ardından
//     birini at, kalanı yaz: "Torba: 2". "Torba: 0" yazınca ya da girdi
//     bitince doğruların sayısını "Puan: 7" diye yaz ve çık.
//
// Denetim yalnızca "Yükseklik:", "Sonuç:", "Torba:" ve "Puan:" etiketlerine
// bakar; onları başka yerde kullanma. Geri kalan her şey senin.
package main
