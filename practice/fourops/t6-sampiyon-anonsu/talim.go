// Talim 6 (hatayı bul): Şampiyonun kayıp puanları.
//
// Geçen haftanın şampiyonu, kendi puanına ek olarak bonus alır. 16 puanı ve
// 5 bonusu olan Defne'nin score'u gerçekten 21. Ama announce çağrılınca sunucu
// "Defne: 16 puan" diyor; "Defne: 21 puan" demeliydi.
//
// Şampiyonun anonsunu düzelt. champion'ın alanları ve score'un sonucu aynı
// kalsın. contestant verilen.go'da; o dosyayı oku ama değiştirme.
package talim

type champion struct {
	contestant
	bonus int
}

func (c champion) score() int {
	return c.points + c.bonus
}
