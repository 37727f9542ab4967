// Kendin yaz: Obur yolcu.
//
// Zar attıkça tepsine suşi dolar, ama 1 gelirse hepsini kedi kapar. Vaktinde
// durup tabağına aktarmalısın. Tepsi de tabak da boş başlar. Oyuncu her satıra
// bir komut yazar; girdi bitince program da biter.
//
//  1. Zar. "at" komutunda bir zar (1-6) at, sonra iki satır yaz: "Zar: 4" ve
//     tepsinin yeni hâli, "Tepsi: 9". Zar tepsiye eklenir; 1 ise tepsi boşalır.
//  2. Tabak. "dur" komutunda tepsiyi (boş da olsa) tabağa boşalt ve tabağın
//     yeni hâlini yaz: "Tabak: 23". Tabak 50 ya da fazlaysa ardından oyunun kaç
//     tur sürdüğünü yazıp bitir: "Tur: 7". Gelen her 1 ve sonuncusu dahil her
//     "dur" bir tur sayılır.
//  3. Avuç dolusu. "at 3", art arda üç "at" demektir; ama 1 gelirse kalan
//     zarlar atılmaz. Sayı 1'den 5'e kadar olabilir. Sayı uygun değilse ya da
//     komutu tanımıyorsan yalnızca "Hata: " ile başlayan bir satır yaz; oyunda
//     hiçbir şey değişmesin.
//
// Denetim yalnızca "Zar:", "Tepsi:", "Tabak:", "Tur:" ve "Hata:" etiketlerine
// bakar; onları sorularında ya da başka yerde kullanma. Geri kalan her şey
// senin.
package main
