package talim

import "encoding/json"

type report struct {
	city  string `json:"sehir"`
	lives int    `json:"can"`
}

func record(city string, lives int) (string, error) {
	data, err := json.Marshal(report{city: city, lives: lives})
	return string(data), err
}
