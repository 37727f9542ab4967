// Bir metin dosyasını, hangi kodlamayla kaydedilmiş olursa olsun okur; 4. bölümdekinin aynısıdır.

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

// decode, baytları UTF-8 metne, her türlü satır sonunu da "\n"ye çevirir. UTF-16'yı BOM'undan tanır.
// UTF-8 olmayan satırı Windows-1254 sayar; böylece bozuk bir bayt öteki satırları da bozmaz.
func decode(data []byte) string {
	// Bu çözücüler hata vermez; tanımadıkları baytın yerine � koyar.
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	var text strings.Builder
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))) {
		if !utf8.ValidString(line) {
			line, _ = charmap.Windows1254.NewDecoder().String(line)
		}
		text.WriteString(line)
	}
	return text.String()
}
