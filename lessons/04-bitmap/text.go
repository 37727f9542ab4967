// Bu dosya bekleyebilir: hangi kodlamayla kaydedilmiş olursa olsun bir metin dosyasını okur.

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileMB = 1

// readText, dosyayı okur ve içindeki metni döndürür.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return "", errors.New("böyle bir dosya yok")
	case errors.Is(err, syscall.Errno(32)): // Windows'un kodu
		return "", errors.New("dosya başka bir programda açık; onu kapatıp yeniden dene")
	case err != nil:
		return "", errors.New("dosya açılamadı; yolunu ve okuma iznini denetle")
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileMB<<20+1))
	if err != nil {
		return "", errors.New("dosya okunamadı; bu bir klasör olabilir")
	}
	if len(data) > maxFileMB<<20 {
		return "", fmt.Errorf("dosya en çok %d MB olabilir", maxFileMB)
	}
	return decode(data), nil
}

// decode, baytları UTF-8 metne, her türlü satır sonunu da "\n"ye çevirir.
// Başta BOM varsa kodlamayı o söyler; yoksa UTF-8, o da tutmazsa Windows-1254.
func decode(data []byte) string {
	fallback := unicode.UTF8.NewDecoder()
	if !utf8.Valid(data) {
		fallback = charmap.Windows1254.NewDecoder()
	}
	// Bu çözücüler hata vermez; tanımadıkları baytın yerine � koyar.
	data, _, _ = transform.Bytes(unicode.BOMOverride(fallback), data)
	return strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
}
