// Talim 7 (yaz): Bahçe kazısı.
//
// Havuçlar 2 satır, 3 sütunluk bir bahçeye gömülü. İki struct tanımla:
//
//	spot      row ve col (int): satır ile sütun; sayma 0'dan başlar
//	garden    buried ([2][3]int): her karede kaç havuç gömülü
//	          basket (int): sepette kaç havuç var
//
// Sonra dig fonksiyonunu yaz: sırayla bir garden ile bir spot alsın, bahçenin
// kazıdan sonraki hâlini döndürsün. Kazılan karedeki bütün havuçlar sepete
// eklenir, kare boşalır. Bahçenin dışını kazan eli boş döner: hiçbir şey
// değişmez, program da çökmez.
package talim
