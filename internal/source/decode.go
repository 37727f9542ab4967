package source

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode, Not Defteri'nin ya da PowerShell'in kaydettiği yazıyı (BOM'lu UTF-8, UTF-16,
// Windows-1254) düz UTF-8'e çevirir. Satırlar yalnızca CR ile bitiyorsa onları da LF yapar.
func Decode(data []byte) []byte {
	fallback := encoding.Nop
	if !utf8.Valid(data) {
		fallback = charmap.Windows1254
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data) // bozuk baytlar U+FFFD olur
	if !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return text
}
