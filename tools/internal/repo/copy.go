package repo

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// Copy, depoyu henüz var olmayan dir klasörüne kopyalar. Kökteki gizli dosyalar ile dist ve web kopyalanmaz.
func Copy(root, dir string) error {
	entries, err := os.ReadDir(root)
	err = errors.Join(err, os.Mkdir(dir, 0o755))
	for _, entry := range entries {
		name := entry.Name()
		from, to := filepath.Join(root, name), filepath.Join(dir, name)
		switch {
		case strings.HasPrefix(name, "."), name == "dist", name == "web":
		case entry.IsDir():
			err = errors.Join(err, os.CopyFS(to, os.DirFS(from)))
		default:
			data, readErr := os.ReadFile(from)
			err = errors.Join(err, readErr, os.WriteFile(to, data, 0o644))
		}
	}
	return err
}
