package splice

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

const bom = "\uFEFF"

// decode, data'yı BOM'suz UTF-8'e çevirir. eol boş değilse satırları onunla bitirir.
func decode(data []byte, eol string) string {
	text := string(data)
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if len(data) >= 2 && order.Uint16(data) == 0xFEFF {
			units := make([]uint16, len(data)/2)
			for i := range units {
				units[i] = order.Uint16(data[2*i:])
			}
			text = string(utf16.Decode(units))
		}
	}
	text = strings.TrimPrefix(text, bom)
	if eol == "" {
		return text
	}
	return strings.NewReplacer("\r\n", eol, "\n", eol).Replace(text)
}

// lineEnding, text'in çoğu satırının nasıl bittiğini söyler.
func lineEnding(text string) string {
	if 2*strings.Count(text, "\r\n") > strings.Count(text, "\n") {
		return "\r\n"
	}
	return "\n"
}

// render, blokları birleştirir. Her blok yeni bir satırda başlar.
func render(blocks []*block, eol string) []byte {
	var out bytes.Buffer
	for i, b := range blocks {
		if i > 0 && !strings.Contains(b.gap, "\n") {
			out.WriteString(eol + eol)
		}
		out.WriteString(b.gap + b.text)
	}
	return out.Bytes()
}
