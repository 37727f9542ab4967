package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"sync"
)

// packed, sıkıştırılmış ağır bir dosyadır. Karşılığı web/src/machine/download.ts içindedir.
type packed struct {
	Path string `json:"path"` // sitenin köküne göre
	Size int    `json:"size"` // indirilen bayt
}

// packedFiles, bu çalıştırmada pack'in verdiği dosyaların tam yollarıdır.
var packedFiles sync.Map

// pack, data'yı sıkıştırıp folder'a yazar; birçok goroutine'den çağrılabilir. Dosyanın adı içeriğinden
// gelir: tarayıcı onu süresiz saklayabilir, biz de değişmeyeni yeniden sıkıştırmayız. Uzantısı .gz
// değildir, çünkü bazı sunucular onu yolda açar.
func (s *site) pack(folder, name string, data []byte) (packed, error) {
	sum := sha256.Sum256(data)
	p := packed{Path: path.Join(folder, fmt.Sprintf("%s-%x.bin", name, sum[:6]))}
	file := filepath.Join(s.dir, filepath.FromSlash(p.Path))
	packedFiles.Store(file, true)
	if info, err := os.Stat(file); err == nil {
		p.Size = int(info.Size())
		return p, nil
	}
	var small bytes.Buffer
	w := gzip.NewWriter(&small)
	_, err := w.Write(data)
	if err := errors.Join(err, w.Close()); err != nil {
		return p, err
	}
	p.Size = small.Len()
	// Yarıda kalan bir dosya asıl adını taşısaydı bir daha yazılmazdı.
	if err := s.write(p.Path+".yarim", small.Bytes()); err != nil {
		return p, err
	}
	return p, os.Rename(file+".yarim", file)
}

// sweep, folder'da eski baskılardan kalan sıkıştırılmış dosyaları siler.
func (s *site) sweep(folder string) error {
	return filepath.WalkDir(filepath.Join(s.dir, filepath.FromSlash(folder)), func(file string, _ os.DirEntry, err error) error {
		_, fresh := packedFiles.Load(file)
		if ext := filepath.Ext(file); err == nil && !fresh && (ext == ".bin" || ext == ".yarim") {
			return os.Remove(file)
		}
		return err
	})
}
