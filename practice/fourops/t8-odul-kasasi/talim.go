// Talim 8 (yaz): Ödül kasası.
//
// Ödül parasını herkes kurcalıyor; onu bir pakete kilitle. Bu dosyanın yanında
// internal, onun içinde de kasa klasörünü aç ve kasa adında bir paket yaz.
// Paket yokken Go, go get önerir; ona uyma. Paketin yolu şu olacak:
//
//	example.com/gogiller/practice/fourops/t8-odul-kasasi/internal/kasa
//
// Paketin Safe adında bir struct'ı olsun; hiçbir alanı dışarıdan görünmesin.
// Aşağıdaki bütün tutarlar int'tir.
//
//	kasa.New(amount)   İçinde amount lira olan bir *Safe ve bir hata döndürür.
//	                   Yalnızca amount eksiyse hata verir.
//	s.Left()           Kasada kalan parayı döndürür.
//	s.Pay(amount)      Ödülü kasadan düşer; yalnızca bir hata döndürür. amount
//	                   eksiyse ya da kalandan fazlaysa hata verir, para değişmez.
//
// Kurucuya uğramadan var s kasa.Safe yazanın elinde de boş bir kasa olsun.
package talim
