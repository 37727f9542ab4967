// Talim 2 (hatayı bul): Bomboş tutanak.
//
// Kâtip her elin tutanağını yazıyor, hata da almıyor. Gelgelelim arşivdeki
// bütün kâğıtlarda aynı şey var: {}. Düzelt; tutanağı yine json.Marshal
// yazsın, alanların adları da tam böyle olsun:
//
//	record("Muş", 4) → {"sehir":"Muş","can":4}
package talim

import "encoding/json"

type report struct {
	city  string
	lives int
}

func record(city string, lives int) (string, error) {
	data, err := json.Marshal(report{city: city, lives: lives})
	return string(data), err
}
