// Talim 3 (yaz): Bulutların üstü.
//
// Fotoğrafçı yalnızca bulutların üstündeyken deklanşöre basıyor. above adında
// bir fonksiyon yaz: sırayla balonun yüksekliklerini veren bir yineleyici
// (iter.Seq[int]) ile bulutların yüksekliğini (int) alsın. Döndürdüğü
// iter.Seq[int], bulutlardan yüksek olanları aynı sırayla versin.
//
//	yol 6 3 10 5 16 8 4 2 1, bulutlar 8  →  10 16
//
// Yol hiç bitmeyebilir; yükseklikleri önceden biriktirme. Fotoğrafçı döngüden
// break ile çıkınca yolu gezmeyi sen de hemen bırak.
package talim
