// Package roster, sınıf listesini okur, teslimleri listedeki kişilerle eşleştirir
// ve Moodle'ın not çizelgesini doldurur.
package roster

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
)

const maxSize = 8 << 20

// Roster, bir sınıf listesi ya da Moodle'ın not çizelgesidir.
type Roster struct {
	people  []person
	columns columns

	text, separator string
	hasBOM          bool
}

type person struct {
	name, number, participant string
	words                     []string // adının sözcükleri
	row                       row
	handedIn, inDoubt         bool // Match doldurur
}

// Read, CSV olarak kaydedilmiş listeyi okur.
func Read(file string) (*Roster, error) {
	data, err := load(file)
	if err != nil {
		return nil, fmt.Errorf("%s okunamadı: %s", say.Line(file), say.Cause(err))
	}
	r, err := parse(data, strings.ToLower(filepath.Ext(file)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", say.Line(file), err)
	}
	return r, nil
}

func load(file string) ([]byte, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxSize+1))
}

// workbook; zip (xlsx, ods), eski xls ve .xls adıyla verilen HTML ya da XML dosyalarının başıdır.
var workbook = []string{"PK\x03\x04", "\xD0\xCF\x11\xE0", "<?xml", "<html", "<!DOCTYPE", "<table"}

func parse(data []byte, ext string) (*Roster, error) {
	switch {
	case slices.Contains([]string{".xlsx", ".xls", ".ods"}, ext),
		slices.ContainsFunc(workbook, func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }):
		return nil, errors.New(`bu dosya CSV değil; Excel'de ya da LibreOffice'te aç, "Farklı Kaydet" ile "CSV UTF-8" olarak kaydet ve o dosyayı ver`)
	case len(data) > maxSize:
		return nil, fmt.Errorf("liste en çok %d MB olabilir", maxSize>>20)
	}
	r := &Roster{text: string(source.Decode(data))}
	if strings.Contains(r.text, "\x00") || strings.HasPrefix(r.text, "%PDF") {
		return nil, errors.New(`bu bir yazı dosyası değil; listeyi "CSV UTF-8" olarak kaydet`)
	}
	r.hasBOM = !bytes.HasPrefix(data, []byte(r.text)) // BOM'suz UTF-8'i Excel yanlış açar
	r.separator = separatorOf(r.text)
	rows, err := split(r.text, r.separator)
	if err != nil {
		return nil, err
	}
	if rows, err = r.findColumns(rows); err != nil {
		return nil, err
	}
	if err := r.readPeople(rows); err != nil {
		return nil, err
	}
	if len(r.people) == 0 {
		return nil, errors.New(`listede öğrenci bulamadım; ilk satıra "numara;ad soyad", altına da öğrencileri yaz`)
	}
	return r, nil
}

var footer = regexp.MustCompile(`(?i)^(# |\x60{3}|(toplam|total|ortalama|average|points possible)( |:|$))`)

// findColumns, sütunları belirler ve öğrencilerin satırlarını verir.
func (r *Roster) findColumns(rows []row) ([]row, error) {
	at, known := findHeader(rows)
	var header row
	if at >= 0 {
		header, rows = rows[at], rows[at+1:]
	}
	rows = slices.DeleteFunc(rows, func(line row) bool {
		first := slices.IndexFunc(line.cells, func(c cell) bool { return strings.TrimSpace(c.text) != "" })
		repeated := slices.EqualFunc(line.cells, header.cells, func(a, b cell) bool { return a.text == b.text })
		return repeated || footer.MatchString(line.at(first))
	})
	guessed := guessColumns(rows)
	if at < 0 {
		r.columns = guessed
		// Tablonun üstündeki başlık ya ad sütununa yazılmamıştır ya da hücrelere bölünmemiştir.
		for len(rows) > 1 && rows[0].width() == 1 && !numberLike.MatchString(rows[0].at(0)) &&
			(guessed.of(givenName) > 0 || len(rows[0].cells) < len(rows[len(rows)-1].cells) && len(guessed) > 1) {
			rows = rows[1:]
		}
		return rows, nil
	}
	r.columns = known
	if loose := known.of(looseNumber); known.of(number) < 0 && loose >= 0 && !countsRows(rows, loose) {
		known[number] = loose
	}
	if max(known.of(fullName), known.of(givenName), known.of(surname)) < 0 {
		known[givenName], known[surname] = guessed.of(givenName), guessed.of(surname)
	}
	for _, line := range rows {
		if line.width() > len(header.cells) {
			return nil, fmt.Errorf("%d. satır: %d hücre var, başlıkta ise %d; içinde %q geçen hücreyi tırnağa al",
				line.line, line.width(), len(header.cells), r.separator)
		}
	}
	return rows, nil
}

var (
	participantID = regexp.MustCompile(`^\pL+ ?(\d+)$`)
	rounded       = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)
	decorated     = regexp.MustCompile(`^'|[.,]00?$`)
	grouped       = regexp.MustCompile(`^\d{1,3}([., ]\d{3})+$`)
	numberedName  = regexp.MustCompile(`^(?:\d{1,3}[.)] ?)?(?:(\d+)[ -]+)?(\D+?)(?:[ -]+(\d+))?$`)
)

// plainNumber, numarayı tablo programının eklediklerinden arındırır: '007, 123.0, 230.101.
func plainNumber(text string) string {
	text = decorated.ReplaceAllString(norm.NFKC.String(text), "")
	if grouped.MatchString(text) {
		return strings.Join(words(text), "")
	}
	return text
}

func (r *Roster) readPeople(rows []row) error {
	seen, namesakes := map[string]person{}, map[string]int{}
	for _, line := range rows {
		get := func(column role) string { return line.at(r.columns.of(column)) }
		p := person{name: get(fullName), number: plainNumber(get(number)), row: line}
		if p.name == "" || get(givenName) != "" && get(surname) != "" {
			p.name = strings.TrimSpace(get(givenName) + " " + get(surname))
		} else if r.columns.of(givenName) < 0 && !strings.Contains(p.name, get(surname)) {
			p.name += " " + get(surname)
		}
		if m := numberedName.FindStringSubmatch(p.name); m != nil && r.columns.of(number) < 0 && !r.isWorksheet() {
			p.name, p.number = m[2], cmp.Or(m[3], m[1])
		}
		if m := participantID.FindStringSubmatch(get(identifier)); m != nil && r.isWorksheet() {
			p.participant = m[1]
		}
		p.words = words(p.name)
		id := cmp.Or(p.participant, p.number)
		earlier, repeated := seen[id]
		switch {
		case r.isWorksheet() && p.participant == "":
			return fmt.Errorf(`%d. satır: "Katılımcı123" gibi bir kimlik yok; çizelgeyi Moodle'dan yeniden indir`, line.line)
		case id == "" && p.name == "" && line.width() == 1:
			continue // yalnızca sıra numarası ya da bir dipnot
		case id == "" && p.name == "":
			return fmt.Errorf(`%d. satır: ne ad var ne numara; satırı sil ya da sütunlara "numara" ve "ad soyad" başlıklarını koy`, line.line)
		case rounded.MatchString(p.number):
			return fmt.Errorf("%d. satır: Excel numarayı %s diye yuvarlamış; sütunun biçimini Metin yapıp yeniden kaydet", line.line, p.number)
		case repeated && slices.Equal(earlier.words, p.words):
			continue
		case repeated:
			return fmt.Errorf("%d. satır: %s numarası %d. satırda başka birine verilmiş", line.line, say.Clip(id, 30), earlier.row.line)
		case len(p.words) > 12 || len(p.name) > 200 || len(p.number) > 40:
			return fmt.Errorf("%d. satır: %q bir öğrenci için çok uzun; ayraçları ve tırnakları denetle", line.line, say.Clip(p.number+" "+p.name, 40))
		case id != "":
			seen[id] = p
		}
		p.name = cmp.Or(p.name, p.number, get(identifier))
		namesakes[p.label()]++
		r.people = append(r.people, p)
	}
	for i, p := range r.people { // numarasız adaşlar da raporlarda ayırt edilebilsin
		if namesakes[p.label()] > 1 {
			r.people[i].name = fmt.Sprintf("%s (%d. satır)", p.name, p.row.line)
		}
	}
	return nil
}

func (p person) label() string {
	if p.number == "" || p.number == p.name {
		return p.name
	}
	return p.name + " (" + p.number + ")"
}
