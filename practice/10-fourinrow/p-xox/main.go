// Kendin yaz: Unlu tezgâhta XOX.
//
// Tahta 3×3; gözler soldan sağa, yukarıdan aşağı 1'den 9'a numaralı. X başlar,
// sonra sırayla oynanır. Her satıra, sırası gelenin seçtiği göz yazılır.
//
//  1. Tahta. Her hamleden sonra (yalnızca o zaman) dokuz gözü tek satırda yaz;
//     boşlar nokta olsun: "Tahta: X...O....". Göz doluysa yalnızca
//     "Olmaz: dolu", satır 1-9 arası bir sayı değilse "Olmaz: geçersiz" yaz;
//     sıra değişmesin. Girdi bitince program da bitsin.
//  2. Sonuç. Bir satırı, sütunu ya da çaprazı dolduran kazanır: tahtadan sonra
//     "Sonuç: X" ya da "Sonuç: O" yazıp bitir. Kimse kazanmadan dokuz göz de
//     dolarsa "Sonuç: berabere" yazıp bitir.
//  3. Kalfa. Program kalfa argümanıyla (os.Args) başlatılırsa O'yu bilgisayar
//     oynasın; onun hamlesinden sonra da tahtayı yaz. Tek hamlede
//     kazanabiliyorsa kazansın. Kazanamıyorsa ve X'in tek hamlede kazanacağı
//     gözler varsa birini kapatsın. O da yoksa dilediği boş göze oynasın.
//     Argüman yoksa oyun yine iki kişiliktir.
//
// Denetim yalnızca "Tahta:", "Olmaz:" ve "Sonuç:" etiketlerine bakar; onları
// başka yerde kullanma. Tahtayı ayrıca 3×3 çizebilirsin; gerisi de senin.
package main
