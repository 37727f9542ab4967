// Talim 4 (yaz): Pazarlık.
//
// Bu kez fonksiyonu imzasından başlayarak sen yazacaksın. Adı haggle olsun; sırayla
// fiyatı ve müşterinin teklifini (ikisi de int) alsın, manavın yanıtını yazı olarak
// döndürsün:
//
//	teklif fiyat kadar ya da fazlaysa       "sattım"
//	fiyatın en çok 5 lira altındaysa        "ortada buluşalım"
//	daha da düşükse                         "olmaz"
package talim
