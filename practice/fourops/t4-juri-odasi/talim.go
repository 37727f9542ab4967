// Talim 4 (yaz): Jüri odası.
//
// Jüri kendine ayrı bir oda istiyor. Bu dosyanın yanında juri adında bir klasör
// aç; içine koyacağın juri.go dosyasında, adı da juri olan bir paket yaz.
// Paket yokken Go, go get önerir; ona uyma. Paketin yolu şu olacak:
//
//	example.com/gogiller/practice/fourops/t4-juri-odasi/juri
//
// Paket dışarıya iki ad sunsun:
//
//	Perfect   tam isabetin puanı olan sabit: 10
//	Points    hedefi ve yarışmacının sonucunu (ikisi de int) alıp puanı (int)
//	          döndüren fonksiyon
//
// Sonuç hedefin altında da kalsa üstüne de çıksa, aradaki fark kadar puan
// Perfect'ten düşülür. Puan sıfırın altına inmez.
//
//	juri.Points(838, 840) → 8    juri.Points(838, 500) → 0
package talim
