// Kendin yaz: Son havuç.
//
// Bahçedeki üç tarhta 3, 5 ve 7 havuç var. İki oyuncu sırayla bir tarh seçip
// ondan dilediği kadar havuç söker. Bahçenin son havucunu söken kazanır.
//
//  1. Tanışma. İki satırdan iki oyuncunun adını oku; ilki başlar. Sonra şu iki
//     satırı yaz: "Bahçe: 3 5 7" ve oynayacak olanın adıyla "Sıra: Ayşe".
//  2. Hamleler. Girdi bitene kadar her satır bir hamledir: "2 4", ikinci
//     tarhtan dört havuç söker (tarhlar 1, 2, 3). Her hamleden sonra "Bahçe:"
//     ve "Sıra:" satırlarını yeniden yaz. Satır iki sayı değilse, öyle bir tarh
//     yoksa, istenen havuç 1'den az ya da tarhtakinden çoksa "Hata: " ile
//     başlayan bir satır yaz; bahçe de sıra da değişmesin (istersen yeniden yaz).
//  3. Hasat. Bahçe boşalınca "Bahçe: 0 0 0" satırından sonra, sıra yerine
//     "Kazanan: Ali" ve "Sepetler: 9 6" yazıp bitir: önce ilk oyuncunun, sonra
//     ikincinin oyun boyunca söktüğü havuçlar.
//
// Denetim yalnızca "Bahçe:", "Sıra:", "Hata:", "Kazanan:" ve "Sepetler:"
// etiketlerine bakar. Onları başka yerde kullanma, satırlarını da bitir; sorunu
// alt satırda sor. Çizimler, espriler ve geri kalan her şey senin.
package main
