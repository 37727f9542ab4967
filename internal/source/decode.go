package source

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode, Not Defteri'nin ya da PowerShell'in kaydettiği yazıyı (BOM'lu UTF-8, UTF-16,
// Windows-1254) düz UTF-8'e çevirir. Satırlar yalnızca CR ile bitiyorsa onları da LF yapar.
// Kodlamaya satır satır bakar ki bozuk bir bayt öteki satırları da bozmasın.
func Decode(data []byte) []byte {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // bu çözücüler hata vermez
	if !bytes.Contains(data, []byte("\n")) {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	text := make([]byte, 0, len(data))
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			line, _ = charmap.Windows1254.NewDecoder().Bytes(line)
		}
		text = append(text, line...)
	}
	return text
}
