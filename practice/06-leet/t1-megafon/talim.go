// Talim 1 (derlet): Kafenin megafonu.
//
// Kafeci, süresi dolanı bütün salona duyuracak ama kod derlenmiyor. Düzelt;
// translate ile shout, verilen.go'da hazır.
//
//	announce("asi çocuk") → "ASİ ÇOCUK, SÜREN BİTTİ!"
package talim

func announce(nick string) string {
	return translate(nick+", süren bitti!", shout())
}
