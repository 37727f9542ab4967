// Talim 2 (yaz): Hanın menüsü.
//
// Bu handa para geçmez, suşi geçer. Fonksiyonların dışında, yemeğin adından
// (string) fiyatına (int) götüren menu adında bir map tanımla. İçinde üç şey
// olsun: "ramen" 12, "tempura" 20, "çay" 0.
//
// Sonra yemeğin adını alıp garsonun yanıtını döndüren ask fonksiyonunu yaz.
// Aşçı menu'yü gün içinde değiştirebilir; ask hep güncel menüye baksın.
//
//	ask("ramen")    → "12 suşi"
//	ask("çay")      → "ikram"     fiyatı 0 olan her şey için
//	ask("lahmacun") → "yok"       menüde olmayan her şey için
package talim
