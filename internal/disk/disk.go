// Package disk, dosyaları yarım bırakmadan yazar ve kullanıcının yazdığı yolları çözer.
package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/gogiller/internal/say"
)

// Replace, veriyi önce yandaki geçici bir dosyaya yazar, sonra onu name'in yerine
// koyar. Bir şey ters giderse eski dosya olduğu gibi kalır.
func Replace(name string, data []byte) error {
	return failed(name, replace(name, data))
}

func replace(name string, data []byte) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(name); err == nil {
		if !info.Mode().IsRegular() {
			return os.WriteFile(name, data, mode) // /dev/stdout gibi bir aygıtın yerine geçilmez
		}
		mode = info.Mode().Perm()
		if name, err = filepath.EvalSymlinks(name); err != nil {
			return err
		}
	}
	temp := Beside(name)
	err := os.WriteFile(temp, data, mode)
	if err == nil {
		// Windows, açık duran dosyanın yerine geçene yalnızca "izin yok" der; asıl nedeni dosyayı açan öğrenir.
		if err = os.Rename(temp, name); errors.Is(err, fs.ErrPermission) {
			if why := tryOpen(name); !errors.Is(why, fs.ErrNotExist) {
				err = cmp.Or(why, err)
			}
		}
	}
	if err != nil {
		_ = os.Remove(temp) // hiç oluşmamış da olabilir
	}
	return err
}

// Writable, Replace'in başarılı olup olmayacağına hiçbir şeyi değiştirmeden bakar.
func Writable(name string) error {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return failed(name, err)
	case !info.Mode().IsRegular() && !info.IsDir():
		return nil
	default:
		// Windows'ta Excel'de açık duran dosya burada yakalanır.
		if err := tryOpen(name); err != nil {
			return failed(name, err)
		}
	}
	temp := Beside(name)
	if err := os.WriteFile(temp, nil, 0o600); err != nil {
		return failed(name, err)
	}
	return failed(name, os.Remove(temp))
}

// tryOpen, var olan bir dosyanın yazmak için açılabildiğine bakar.
func tryOpen(name string) error {
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// Beside, name ile aynı klasörde, kullanılmayan gizli bir ad verir.
func Beside(name string) string {
	return filepath.Join(filepath.Dir(name), ".defter-"+rand.Text()[:8])
}

func failed(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s yazılamıyor: %s", name, say.Cause(err))
}
