// Talim 2 (hatayı bul): Çay molası.
//
// Sarraf kapıya "15 dakikaya dönerim" yazıp çıkıyor. Daha anahtarı çevirmeden
// müşteriler "Geciktin!" diye söyleniyor. backAt'i düzelt: left anından minutes
// dakika sonrasını döndürsün.
package talim

import "time"

func backAt(left time.Time, minutes int) time.Time {
	return left.Add(time.Duration(minutes))
}
