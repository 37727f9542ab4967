package roster

import (
	"regexp"
	"strconv"
	"strings"
)

// role, bir sütunun ne tuttuğudur.
type role int

const (
	fullName role = iota
	givenName
	surname
	number
	looseNumber // "No" öğrenci numarası da olabilir, sıra numarası da
	identifier
	points
	maximum
	scale
	changeable
	comment
)

// headings, words'ten geçip bitiştirilmiş başlıkları tanır.
var headings = map[role]*regexp.Regexp{
	fullName:    whole(`(ogrenci(nin)?|ogr)?(adi?(ve)?soyadi?|soyadi?(ve)?adi?|isim(ve)?soyisim)|tamadi?|tamisim|ogrenci|(student)?fullname|student(name)?|name(and)?surname|firstname(surname|lastname)`),
	givenName:   whole(`(ogrenci(nin)?|ogr)?(adi?|isim|ismi)|(first|given)?name|first`),
	surname:     whole(`(ogrenci(nin)?|ogr)?(soyadi?|soyisim|soyismi)|(sur|last|family)name|last`),
	number:      whole(`(ogrenci(nin)?|ogr|okul)(no|nosu|numara|numarasi|id)|numara(si)?|kimliknumarasi|idnumarasi|student(no|number|id)|idnumber|sisuserid`),
	looseNumber: whole(`no|id|number`),
	identifier:  whole(`identifier|tanimlayici|kimlik`),
	points:      whole(`grade|not|notu|puan`),
	maximum:     whole(`maximumgrade|(enyuksek|maksimum|azami)(not|puan)`),
	scale:       whole(`scale|olcek`),
	changeable:  whole(`gradecanbechanged|notdegistirilebilir`),
	comment:     whole(`feedbackcomments|geri(bildirim|besleme)(yorum[a-z]*)?`),
}

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

type columns map[role]int

// of, sütunun yeridir; yoksa -1.
func (c columns) of(r role) int {
	if i, ok := c[r]; ok {
		return i
	}
	return -1
}

// findHeader, ilk satırlar içinde en çok başlığı tanınanı bulur; yoksa -1 verir.
func findHeader(rows []row) (header int, best columns) {
	header = -1
	for i, r := range rows[:min(len(rows), 30)] {
		known := columns{}
		for column := range min(len(r.cells), 200) {
			title := strings.Join(words(r.at(column)), "")
			for role, pattern := range headings {
				if known.of(role) < 0 && pattern.MatchString(title) {
					known[role] = column
				}
			}
		}
		names := max(known.of(fullName), known.of(givenName), known.of(surname), known.of(number), known.of(looseNumber), known.of(identifier))
		if names >= 0 && len(known) > len(best) {
			header, best = i, known
		}
	}
	return header, best
}

var (
	numberLike = regexp.MustCompile(`^'?\pL{0,3}\p{Nd}[\p{Nd}., +-]*(\pL[\d+]+)?$`)
	nameLike   = regexp.MustCompile(`^(\d+[ .)-]+)?\pL[^\d@]+(\d+)?$`)
)

// mostly, sütundaki hücrelerin en az yarısının koşula uyduğunu söyler.
func mostly(rows []row, column int, fits func(string) bool) bool {
	count := 0
	for _, r := range rows {
		if fits(r.at(column)) {
			count++
		}
	}
	return count > 0 && 2*count >= len(rows)
}

// countsRows, sütunun 1, 2, 3 diye gittiğini söyler.
func countsRows(rows []row, column int) bool {
	next := 1
	for _, r := range rows {
		if strings.TrimSuffix(r.at(column), ".") == strconv.Itoa(next) {
			next++
		}
	}
	return 2*(next-1) > len(rows)
}

// guessColumns, başlıksız bir listede numarayı ve adı hücrelerin içeriğinden bulur.
func guessColumns(rows []row) columns {
	found, width := columns{}, 0
	for _, r := range rows {
		width = max(width, min(r.width(), 200))
	}
	oneWord := func(s string) bool { return nameLike.MatchString(s) && !strings.Contains(s, " ") }
	for column := range width {
		switch {
		case mostly(rows, column, numberLike.MatchString):
			if found.of(number) < 0 && !countsRows(rows, column) {
				found[number] = column
			}
		case found.of(givenName) < 0 && mostly(rows, column, nameLike.MatchString):
			found[givenName] = column
			if mostly(rows, column, oneWord) && mostly(rows, column+1, nameLike.MatchString) {
				found[surname] = column + 1
			}
		}
	}
	return found
}
