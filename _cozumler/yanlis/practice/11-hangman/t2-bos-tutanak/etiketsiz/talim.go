package talim

import "encoding/json"

type report struct {
	City  string
	Lives int
}

func record(city string, lives int) (string, error) {
	data, err := json.Marshal(report{City: city, Lives: lives})
	return string(data), err
}
