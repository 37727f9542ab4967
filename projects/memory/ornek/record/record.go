// Package record, bir dosyayı yarım bırakmadan baştan yazmanın örneğidir.
package record

import (
	"errors"
	"os"
	"path/filepath"
)

// Save, dosyanın içeriğini text ile değiştirir.
func Save(path, text string) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, "yarim-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }() // aksilikte çöp kalmasın
	_, err = temp.WriteString(text)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}

// Load, henüz olmayan dosyayı boş sayar.
func Load(path string) (string, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return "", nil
	}
	return string(data), err
}
