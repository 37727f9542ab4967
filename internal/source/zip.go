package source

import (
	"archive/zip"
	"bytes"
	"path"
	"time"
)

// Zip, dosyaları tek bir arşive koyar. Kabuk betikleri çalıştırılabilir olarak işaretlenir.
func (f Files) Zip() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range f.Names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		if header.SetMode(0o644); path.Ext(name) == ".sh" || path.Base(name) == "run_autograder" {
			header.SetMode(0o755)
		}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
