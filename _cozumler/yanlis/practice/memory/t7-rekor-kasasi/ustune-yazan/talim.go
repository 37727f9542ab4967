package talim

import (
	"encoding/json"
	"os"
)

type record struct {
	Name    string  `json:"ad"`
	Seconds float64 `json:"saniye"`
}

func saveRecords(path string, records []record) error {
	data, err := json.Marshal(records)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
