// Talim 6 (hatayı bul): Var ama yok.
//
// Müşteri meyvenin yalnızca ilk harflerini söylüyor: "ki" deyince kiraz da
// olur kivi de. Manav ise tezgâhta duran meyveye "kalmadı" diyor.
// inStock'u düzelt: start ile başlayan en az bir meyve varsa true döndürsün.
package talim

import "strings"

func inStock(shelf []string, start string) bool {
	for _, fruit := range shelf {
		if strings.HasPrefix(fruit, start) { // fruit, start ile mi başlıyor?
			return true
		} else {
			return false
		}
	}
	return false
}
