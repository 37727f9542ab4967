// Talim 5 (yaz): Sipariş defteri.
//
// Siparişler bir dosyada, her satırda bir tane. readOrders adında bir fonksiyon
// yaz: dosyanın yolunu (string) alsın; siparişleri sırasıyla bir []string
// olarak, yanında da bir error döndürsün.
//
// Defter biraz dağınık: satırların başındaki ve sonundaki boşlukları kırp, boş
// kalan satırları atla. Dosya Windows'ta yazılmış olabilir. Dosya okunamazsa
// hata döndür.
//
//	"Kasap Ali\n\n  Çay Ocağı \n" yazan dosya → ["Kasap Ali", "Çay Ocağı"], nil
package talim
