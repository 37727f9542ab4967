// Talim 7 (yaz): Kutu içinde kutu.
//
// Bayram siparişi geldi: kutuların içinde simit, baklava ve başka kutular var;
// onların içinde de başkaları. Türler verilen.go'da.
//
// countPieces adında bir fonksiyon yaz. Bir Item alsın; ne kadar derinde olursa
// olsun bütün baklava dilimlerinin sayısını (int) döndürsün. Baklava da kutu da
// olmayan hiçbir şeyde dilim yoktur.
//
//	countPieces(baklava{4})                                    → 4
//	countPieces(box{[]Item{simit{}, box{[]Item{baklava{6}}}}}) → 6
package talim
