// Bu dosya bekleyebilir: akan baytları, hiçbir harfi ortasından bölmeden parçalara
// ayırır ve temiz metne çevirir. Kodlamaları 4. bölüm anlatıyor.

package main

import (
	"bufio"
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// pieceSize bayt birikmiş de satır hâlâ bitmemişse sonunu beklemeyiz.
const pieceSize = 4096

// newPieceScanner, girdiyi parça parça veren bir Scanner kurar. UTF-16'yı BOM'undan tanır.
func newPieceScanner(in io.Reader) *bufio.Scanner {
	buffered := bufio.NewReader(in)
	in = buffered
	// Peek hata verirse start eksik kalır; kalıcı bir hataya Scanner da rastlar.
	if start, _ := buffered.Peek(2); string(start) == "\xFF\xFE" || string(start) == "\xFE\xFF" {
		in = utf.UTF16(utf.LittleEndian, utf.UseBOM).NewDecoder().Reader(buffered)
	}
	pieces := bufio.NewScanner(in)
	pieces.Split(splitPiece)
	return pieces
}

// splitPiece, eldeki baytların ne kadarının çevrilmeye hazır olduğunu Scanner'a söyler.
func splitPiece(data []byte, atEOF bool) (size int, piece []byte, err error) {
	size = bytes.LastIndexByte(data, '\n') + 1
	if atEOF {
		size = len(data)
	} else if size == 0 && len(data) >= pieceSize {
		// Son harfin kalan baytları ya da çengeli, \r'nin de \n'si yolda olabilir.
		size = norm.NFC.LastBoundary(bytes.TrimSuffix(data, []byte("\r")))
		if size <= 0 {
			size = len(data)
		}
	}
	if size == 0 {
		return 0, nil, nil // biraz daha oku
	}
	return size, data[:size], nil
}

var (
	lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	escapeCodes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(\a|\x1b\\)|\(B)`) // renk kodları, ok tuşları
)

// clean, metni UTF-8'e çevirir, terminale komut verebilecek karakterleri atar ve
// "s + çengel" gibi ayrı yazılmış harfleri birleştirir.
func clean(text string) string {
	var decoded strings.Builder
	// Satır satır bakarız ki bozuk bir bayt öteki satırları da bozmasın.
	for line := range strings.Lines(lineEndings.Replace(text)) {
		if !utf8.ValidString(line) {
			// UTF-8 değilse eski Not Defteri'nden gelmiştir. Bu çözücü hata vermez.
			line, _ = charmap.Windows1254.NewDecoder().String(line)
		}
		decoded.WriteString(line)
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r == '\uFEFF' || unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1 // strings.Map için "bunu at" demek
		}
		return r
	}, escapeCodes.ReplaceAllString(decoded.String(), "")))
}
