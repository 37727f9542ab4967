// Talim 5 (yaz): Gümrük harcı.
//
// Cellat boş günlerinde gümrüğe bakıyor; gezdiğin her şehir için 5 lira alıyor.
// customs adında, bölümdeki lookUp gibi bir işleyici fonksiyon yaz. Pasaport
// adreste değil, isteğin gövdesinde gelir; r.Body bir io.Reader'dır.
//
//	istek   {"ad": "Evliya", "sehirler": ["Van", "Muş", "Bolu"]}
//	yanıt   {"yolcu": "Evliya", "harc": 15}
//
// Yanıtın kodu 200, Content-Type başlığı "application/json" olsun; içinde başka
// alan bulunmasın. "sehirler" boşsa ya da hiç yoksa harç 0'dır.
//
// Gövde bu biçimde çözülemiyorsa, "ad" eksikse ya da boşsa yanıt 400 olur.
// İletisini sen seç; ama o yanıtta "harc" alanı yer almasın.
package talim
