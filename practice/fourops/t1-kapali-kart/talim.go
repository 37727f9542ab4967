// Talim 1 (derlet): Kapalı kart.
//
// Sunucu masadaki kartları toplayacak ama kod derlenmiyor. total'ı düzelt:
// kartlarda yazan sayıların toplamını döndürsün. Kartları verilen/card.go
// basıyor; o dosya noter mühürlü: oku ama değiştirme.
package talim

import "example.com/gogiller/practice/fourops/t1-kapali-kart/verilen"

func total(cards []verilen.Card) int {
	sum := 0
	for _, card := range cards {
		sum += card.value
	}
	return sum
}
