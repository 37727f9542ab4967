package workspace

import (
	"os"
	"path/filepath"
)

// Above, dir'den başlayıp yukarı çıkarak içinde name olan ilk klasörü bulur.
// dir tam bir yol olmalıdır.
func Above(dir, name string) (found string, ok bool) {
	for {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return dir, true
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
}
