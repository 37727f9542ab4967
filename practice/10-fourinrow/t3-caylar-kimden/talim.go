// Talim 3 (yaz): Çaylar kaybedenden.
//
// Oyun bitti, hesap geliyor. Üç şey yaz:
//
//   - Priced: tek metodu Price() int olan bir arayüz.
//   - tea: glasses (int) alanı olan bir struct. Çayın bardağı 15 lira;
//     tea{glasses: 2} bir Priced olsun ve fiyatına 30 desin.
//   - bill: bir []Priced alıp fiyatların toplamını (int) döndüren fonksiyon.
//
// Fırıncı hesaba, senin hiç görmediğin türlerden şeyler de yazacak.
package talim
