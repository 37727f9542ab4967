// Talim 7 (yaz): Son sözler.
//
// Adama son sözleri soruldu; lafı uzattıkça uzatıyor, arada da dalıp gidiyor.
// Kâtip için lastWords adında bir fonksiyon yaz. Sırayla bir context.Context ve
// sözlerin geldiği kanalı (<-chan string) alsın; duyduğu sözleri geliş
// sırasıyla ([]string) ve bir hata döndürsün.
//
//   - Kanal kapanırsa adam sözünü bitirmiştir; hata nil olur.
//   - Context daha önce biterse, adam o sırada susuyor olsa bile, hemen dön.
//     O ana dek duydukların kaybolmasın; hata, context'in bitme nedeni olsun.
//
// Boş yazı da bir sözdür. Beklerken döngüde boş yere dönüp işlemciyi yorma.
package talim
