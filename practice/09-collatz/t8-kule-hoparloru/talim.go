// Talim 8 (yaz): Kulenin hoparlörü.
//
// Her balonun ayrı bir telsizi var, kulenin ise tek hoparlörü. tower adında
// bir fonksiyon yaz: telsizleri ([]<-chan string) alsın ve hiç beklemeden
// hoparlörü (<-chan string) döndürsün.
//
// Hangi telsizden haber gelirse gelsin, olduğu gibi hoparlörden çıksın; susan
// bir balon öbürlerini bekletmesin. Bütün telsizler kapanıp son haber de
// iletilince hoparlör kapansın, geride goroutine kalmasın. Hiç telsiz
// olmayabilir; hoparlör o zaman da kapansın. Beklerken select'in default dalıyla
// boş yere dönüp işlemciyi yorma.
package talim
