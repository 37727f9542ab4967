// Talim 7 (yaz): Elektrik kesilse de.
//
// record adında bir struct tanımla: Name (string) ve Seconds (float64). Sonra
// saveRecords(path string, records []record) error fonksiyonunu yaz; path
// dosyasının içeriğini şöyle bir JSON ile değiştirsin (boşluklar serbest):
//
//	[{"ad": "Nazlı", "saniye": 41.5}, {"ad": "Bot", "saniye": 12}]
//
// Elektrik hangi an kesilirse kesilsin eski rekorlar kaybolmamalı: eski dosyayı
// silme, içine de yazma; yenisini aynı klasörde hazırla, diske yazdır (Sync) ve
// onun yerine geçir. Klasör hazırdır; dosya ise henüz olmayabilir.
//
// Bir şey ters giderse (JSON'a çevrilemeyen bir sayı, yerine geçirilemeyen bir
// dosya) hatayı döndür; path'te ne varsa olduğu gibi kalsın. İş nasıl biterse
// bitsin klasörde geçici dosya bırakma.
package talim
