// Kendin yaz: Sohbet sayacı.
//
// Kafeci, sohbet odasında neler konuşulduğunu merak ediyor. Sohbet kaydını
// standart girdiden satır satır okuyan, girdi bitince de biten bir süzgeç yaz.
//
//  1. Say. Her satırı okur okumaz, girdinin bitmesini beklemeden, o satırda kaç
//     sözcük olduğunu yaz: "Sözcük: 3". Sözcükleri bir ya da daha çok boşluk
//     ayırır; boş satırda 0 sözcük vardır.
//  2. Yeniler. Artık harf olmayan her karakter boşluk sayılsın; harfleri
//     unicode.IsLetter tanır. Büyük harfle küçüğü de bir olsun: I'nın küçüğü ı,
//     İ'ninki i'dir. Her "Sözcük:" satırının ardından, kayıtta ilk kez o
//     satırda görülen kaç farklı sözcük olduğunu yaz. İlk satır
//     "Çay,ÇAY... 2 tost!" ise önce "Sözcük: 3", sonra "Yeni: 2".
//  3. Favori. Girdi bitince en çok geçen sözcüğü ve kaç kez geçtiğini yaz:
//     "Favori: çay 2". Eşitlik varsa birini seç. Kayıtta hiç sözcük yoksa
//     "Favori: yok" yaz.
//
// Denetim yalnızca "Sözcük:", "Yeni:" ve "Favori:" etiketlerine bakar; onları
// başka yerde kullanma. Geri kalan her şey senin.
package main
