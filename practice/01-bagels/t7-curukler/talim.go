// Talim 7 (yaz): Çürükleri ayıkla.
//
// fresh adında bir fonksiyon yaz. Bir sepet meyve ([]string) alsın; adında "çürük"
// geçmeyenleri, aynı sırayla, yeni bir dilimde döndürsün. Sepet olduğu gibi kalsın.
//
//	fresh(["elma", "çürük armut", "muz"]) → ["elma", "muz"]
package talim
