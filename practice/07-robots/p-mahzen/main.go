// Kendin yaz: Mahzenin kapakları.
//
// Hayaletler yerdeki kapaklardan çıkıyor; sandıkları itip hepsini ört. Kroki,
// adı komut satırında verilen dosyadadır (go run . mahzen.txt). Çevresi hep
// duvardır, içinde en az bir kapak vardır. Denemek için bir tane sen çiz:
//
//	#######    # duvar    . zemin    @ sen    S sandık    o kapak
//	#.@S.o#    Sol üst köşe 0 0'dır; x sağa, y aşağı doğru büyür.
//	#######
//
// Oyuncu her satıra bir tuş yazar: w yukarı, x aşağı, a sola, d sağa. Aşamalar:
//
//  1. Yürü. Başta ve okuduğun her satırdan sonra yerini yaz: "Yer: 2 1" (x, y).
//     Duvara giremezsin, kapağa basabilirsin. Tanımadığın satırda yerinde kal.
//     Girdi bitince program da bitsin.
//  2. İt. Üstüne yürüdüğün sandık bir kare ilerler; ardında duvar ya da sandık
//     varsa ikiniz de kıpırdamazsınız. Her "Yer:" satırından sonra, üstünde
//     sandık olmayan kapakları say: "Açık: 1". Sayı 0 ise ardından
//     "Sonuç: kazandın" yazıp bitir.
//  3. Geri al. g, yerini değiştiren son hamleyi, ittiği sandıkla birlikte geri
//     alır. Üst üste yazılırsa en başa kadar gider; orada bir şey yapmaz.
//
// Denetim yalnızca bu üç etikete bakar; onları başka yerde kullanma.
package main
