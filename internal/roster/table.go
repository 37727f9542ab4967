package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/gogiller/internal/say"
)

// cell, bir hücre ve dosyadaki yeridir. encoding/csv yerine kendimiz bölüyoruz ki
// çizelgeyi geri yazarken öbür hücrelerin tırnağına bile dokunmayalım.
type cell struct {
	text       string
	start, end int
}

type row struct {
	line  int
	cells []cell
}

// at, hücrenin boşlukları düzeltilmiş yazısıdır; öyle bir sütun yoksa boştur.
func (r row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return say.Line(norm.NFC.String(strings.Join(strings.Fields(r.cells[column].text), " ")))
}

// width, sondaki boş hücreleri saymaz.
func (r row) width() int {
	n := len(r.cells)
	for n > 0 && strings.TrimSpace(r.cells[n-1].text) == "" {
		n--
	}
	return n
}

var (
	quoted  = regexp.MustCompile(`^ *=?"((?:[^"]|"")*)" *`) // ="007", Excel'de sıfırları korumanın yoludur
	sepLine = regexp.MustCompile(`(?i)^"?sep=([,;|\t])`)
)

// split, yazının dolu satırlarını verir. Hata olursa oraya kadar okuduklarını da verir.
func split(text, separator string) ([]row, error) {
	var rows []row
	ends := separator + "\r\n"
	line, current := 1, row{line: 1}
	for at := 0; at <= len(text); at++ {
		rest := text[at:]
		size := strings.IndexAny(rest, ends)
		if size < 0 {
			size = len(rest)
		}
		value := rest[:size]
		if m := quoted.FindStringSubmatch(rest); m != nil && (m[0] == rest || strings.IndexByte(ends, rest[len(m[0])]) >= 0) {
			value, size = strings.ReplaceAll(m[1], `""`, `"`), len(m[0])
			line += strings.Count(value, "\n")
		} else if strings.HasPrefix(value, `"`) && strings.Count(value, `"`)%2 == 1 {
			return rows, fmt.Errorf("%d. satır: açılan tırnak (\") kapanmamış", line)
		}
		current.cells = append(current.cells, cell{value, at, at + size})
		if at += size; strings.HasPrefix(text[at:], separator) {
			continue
		}
		if strings.HasPrefix(text[at:], "\r\n") {
			at++
		}
		if current.width() > 0 && !sepLine.MatchString(text[current.cells[0].start:]) {
			rows = append(rows, current)
		}
		line++
		current = row{line: line}
	}
	return rows, nil
}

// separatorOf, en çok başlığı tanıtan; eşitlikte en çok satırı bölen ayracı seçer.
func separatorOf(text string) string {
	if m := sepLine.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	best, most := "", []int{-1}
	for _, separator := range []string{"\t", ";", "|", ","} {
		rows, _ := split(text, separator) // hatayı, ayraç seçildikten sonraki okuma söyler
		header, known := findHeader(rows)
		divided := 0
		for _, r := range rows {
			if len(r.cells) > 1 && (header < 0 || len(rows[header].cells) > 1) {
				divided++
			}
		}
		if score := []int{len(known), divided}; slices.Compare(score, most) > 0 {
			best, most = separator, score
		}
	}
	return best
}
