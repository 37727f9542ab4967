package main

import (
	"embed"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// gallery, resimler klasörünün derlenirken programa gömülen kopyasıdır.
//
//go:embed resimler/*.txt
var gallery embed.FS

// loadPicture, resmi önce programın içindeki galeride, orada yoksa diskte arar.
func loadPicture(name string) ([]string, error) {
	if data, err := gallery.ReadFile("resimler/" + fold(name) + ".txt"); err == nil {
		return stencil(string(data))
	}
	text, err := readText(name)
	if err != nil {
		return nil, err
	}
	return stencil(text)
}

// Renkli bir çıktıdan kaydedilen resimde terminal komutları da olur; bunlar ekranda yer tutmaz.
// Onları bulan düzenli ifade (regexp) bekleyebilir.
var escapeCodes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(\a|\x1b\\)|\(B)`)

// stencil, metinden bir şablon keser: boyanacak her hücre '#', gerisi boşluktur.
// Şablonda her hücre tek bayt tutar; metnin kendi karakterleri ekrana hiç ulaşmaz.
func stencil(text string) ([]string, error) {
	text = escapeCodes.ReplaceAllString(text, "")
	if strings.TrimSpace(text) == "" || strings.Contains(text, "\x00") {
		return nil, errors.New("dosya boş ya da bir metin dosyası değil")
	}
	var rows []string
	for line := range strings.Lines(text) {
		var row []byte
		// split bütün harfleri bir dilimde biriktirirdi; upuzun bir satırda belleğe yazık.
		for letters := uniseg.NewGraphemes(line); letters.Next(); {
			row = append(row, cells(letters.Str(), len(row))...)
		}
		rows = append(rows, strings.TrimRight(string(row), " "))
	}
	// Üstteki ve alttaki boş satırlar gider.
	return strings.Split(strings.Trim(strings.Join(rows, "\n"), "\n"), "\n"), nil
}

// cells, column sütunundan başlayan bir harfin şablonda kapladığı hücreleri verir.
func cells(letter string, column int) string {
	switch {
	case letter == "\t":
		return strings.Repeat(" ", 8-column%8) // sekme, sekizin bir sonraki katına atlar
	case strings.TrimSpace(letter) == "" || letter == "\u2800": // U+2800: noktalı resimlerin boşluğu
		return strings.Repeat(" ", uniseg.StringWidth(letter))
	default:
		return strings.Repeat("#", uniseg.StringWidth(letter))
	}
}

// paint, şablonun boyanacak hücrelerini harflerle sırayla doldurur.
// terminal true ise hizayı korumak için terminale komut da verebilir.
func paint(picture, letters []string, terminal bool) []string {
	// Kelimede tek bir geniş harf bile varsa fırça iki hücre eninde olur.
	brush := widest(letters)
	var lines []string
	used := 0
	for _, row := range picture {
		var line []byte
		for x := 0; x < len(row); x += brush {
			letter := " "
			if strings.Contains(row[x:min(x+brush, len(row))], "#") {
				letter = letters[used%len(letters)]
				used++
			}
			line = append(line, letter+strings.Repeat(" ", brush-uniseg.StringWidth(letter))...)
			// ❤️ gibi çok rune'lu bir harfi her terminal başka ende çizer; imleci yerine biz koyarız.
			if terminal && utf8.RuneCountInString(letter) > 1 {
				line = fmt.Appendf(line, "\x1b[%dG", x+brush+1)
			}
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	return lines
}

// widest, yazıların en genişinin ekranda kaç hücre tuttuğunu söyler.
func widest(texts []string) int {
	width := 0
	for _, text := range texts {
		width = max(width, uniseg.StringWidth(text))
	}
	return width
}
