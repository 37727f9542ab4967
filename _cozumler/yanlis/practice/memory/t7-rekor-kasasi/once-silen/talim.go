package talim

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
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
	temp, err := os.CreateTemp(filepath.Dir(path), "yarim-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	_ = os.Remove(path)
	return os.Rename(temp.Name(), path)
}
