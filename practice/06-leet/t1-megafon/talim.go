// Talim 1 (derlet): Kafenin megafonu.
//
// Kafeci, süresi dolanı bütün salona duyuracak ama kod derlenmiyor. Düzelt;
// işi yine verilen.go'daki translate ile shout yapsın.
//
//	announce("asi çocuk") → "ASİ ÇOCUK, SÜREN BİTTİ!"
package talim

func announce(nick string) string {
	return translate(nick+", süren bitti!", shout())
}
