// Talim 8 (yaz): Müşteriye bir kopya.
//
// recolor adında bir fonksiyon yaz. Sırayla iki dosya yolu (from ve to, string)
// ile bir fırça (rune) alsın, bir error döndürsün. from'daki şablonu okusun;
// her # yerine fırçayı koyup gerisine dokunmadan to dosyasına yazsın. to zaten
// varsa eski içeriği silinir. from değişmez.
//
// Okuyamazsa da yazamazsa da hata döndürsün. Okuyamadıysa to'ya hiç dokunmasın:
// müşterinin eski tabelası orada duruyor olabilir.
//
//	from'da "# #\nçay\n" yazıyorsa, '♥' fırçasıyla to'da "♥ ♥\nçay\n" yazar
package talim
