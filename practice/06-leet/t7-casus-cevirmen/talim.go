// Talim 7 (yaz): Casus çevirmen.
//
// Kafeci, değişen harf başına para almaya karar verdi. spy adında bir fonksiyon
// yaz. Bir translator alsın ve sırayla iki şey döndürsün:
//
//   - Yeni bir translator. Her karakteri asıl çevirmene bir kez sorar ve onun
//     yanıtını aynen verir.
//   - Bir func() int. O ana kadar kaç yanıtın, sorulan karakterden farklı
//     çıktığını söyler. Sormak sayıyı sıfırlamaz.
//
// Her casus kendi sayısını tutar. leet yalnızca a'yı 4 yapıyorsa:
//
//	style, changed := spy(leet)
//	style('a') → "4"    style('y') → "y"    changed() → 1
package talim

type translator func(r rune) string
