package talim

import "encoding/json"

// Büyük harf alanı json paketine gösterir; etiket, JSON'daki adını söyler.
type report struct {
	City  string `json:"sehir"`
	Lives int    `json:"can"`
}

func record(city string, lives int) (string, error) {
	data, err := json.Marshal(report{City: city, Lives: lives})
	return string(data), err
}
