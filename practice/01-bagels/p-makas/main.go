// Kendin yaz: Taş, kâğıt, makas.
//
// Müşteri yokken manavla oynuyorsun. Oyuncu her satıra taş, kağıt ya da makas
// yazar (şapkasız). Taş makası, makas kâğıdı, kâğıt taşı yener.
//
//  1. Bir el. Oyuncunun satırını oku, sonra şu iki satırı bu sırayla yaz:
//     "Manav: taş" (ya da kağıt, makas; rastgele seçer) ve oyuncunun gözünden
//     "Sonuç: kazandın" (ya da kaybettin, berabere).
//  2. Çok el. Girdi bitene kadar oyna. Oyuncu başka bir şey yazarsa manav
//     oynamasın; yalnızca "Sonuç: geçersiz" yazıp devam et.
//  3. Skor. Oyuncu yeter yazınca "Skor: 3-1" yazıp bitir: önce oyuncunun,
//     sonra manavın kazandığı eller.
//
// Denetim yalnızca "Manav:", "Sonuç:" ve "Skor:" etiketlerine bakar; onları başka
// yerde kullanma. Sorular, espriler ve geri kalan her şey senin.
package main
