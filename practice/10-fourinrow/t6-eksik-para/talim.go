// Talim 6 (yaz): Kaç lira eksik?
//
// Kasa yalnızca "olmaz" demesin, kaç liranın eksik olduğunu da bildirsin.
//
// shortError adında, missing (int) alanı olan bir struct yaz.
// shortError{missing: 5} bir hata olsun; iletisi "5 lira eksik".
//
// Sonra pay'i yaz. Sırayla fiyatı ve uzatılan parayı (ikisi de int) alsın; para
// üstünü ve bir error döndürsün. Para yetiyorsa hata yoktur. Yetmiyorsa para
// üstü 0, hata da bir shortError değeridir (işaretçisi ya da sarılmışı değil).
//
//	pay(20, 50) → 30, nil    pay(20, 15) → 0, shortError{missing: 5}
package talim
