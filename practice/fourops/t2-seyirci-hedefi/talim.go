// Talim 2 (hatayı bul): Seyircinin hedefi.
//
// Bu hafta hedefi seyirciler mesajla gönderiyor. Mesaj, 100 ile 999 arasında
// (ikisi de dahil) üç basamaklı bir sayı olmalı; içinde başka hiçbir şey,
// boşluk bile bulunmamalı. Oysa dün "Anneme selam 838" de kabul edildi, birinin
// telefon numarası da. Kalıbı düzelt: isTarget yalnızca kurala uyanlara true
// desin.
package talim

import "regexp"

var target = regexp.MustCompile(`[1-9]\d\d`)

func isTarget(message string) bool {
	return target.MatchString(message)
}
