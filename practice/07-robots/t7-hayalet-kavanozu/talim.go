// Talim 7 (yaz): Hayalet kavanozu.
//
// Yakaladığın hayaletleri turşu kavanozlarında saklıyorsun. jar adında bir
// struct tanımla; alanlarını sen seç. newJar(capacity int), en çok o kadar
// hayalet alan boş bir kavanoz kurup adresini döndürsün. Üç de metot yaz:
//
//   - count() int, içeride kaç hayalet olduğunu söyler.
//   - catch() bool, yer varsa bir hayalet ekleyip true, yoksa false döndürür.
//   - pour(other *jar), hayaletleri sığdığı kadar öteki kavanoza aktarır;
//     sığmayanlar yerinde kalır. other nil ise hepsi havaya karışır, kavanoz
//     boşalır. Bir şey döndürmez.
package talim
