package submission

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Student, bir öğrenci ve teslimidir. Aynı adlı klasör ile arşiv tek öğrenci sayılır.
type Student struct {
	Name  string
	Paths []string // teslimin diskte durduğu yerler; sınıf arşivinden çıktıysa o arşiv

	Number      string // sınıf listesindeki numarası
	Folder      string // Moodle'ın ona verdiği klasör adı
	Participant string // Moodle'ın bu ödevde ona verdiği kimlik
	Late        bool
	Notes       []string // öğretmenin bilmesi gerekenler

	found []piece // Class'ın buldukları; yoksa Paths olduğu gibi okunur
}

// piece, teslimin bir parçası ve Tree'de alacağı yoldur.
type piece struct {
	node *node
	name string
}

func (s Student) pieces() []piece {
	if s.found != nil {
		return s.found
	}
	var pieces []piece
	for _, top := range s.Paths {
		n := follow(top)
		pieces = append(pieces, piece{n, n.name})
	}
	return pieces
}

// Merge, aynı kişinin iki teslimini birleştirir. Adı ve kimlikleri, varsa a'dan alır.
func Merge(a, b Student) Student {
	return Student{
		Name:        cmp.Or(a.Name, b.Name),
		Paths:       slices.Compact(slices.Concat(a.Paths, b.Paths)),
		Number:      cmp.Or(a.Number, b.Number),
		Folder:      cmp.Or(a.Folder, b.Folder),
		Participant: cmp.Or(a.Participant, b.Participant),
		Late:        a.Late || b.Late,
		Notes:       slices.Compact(slices.Concat(a.Notes, b.Notes)),
		found:       slices.Concat(a.pieces(), b.pieces()),
	}
}

// Sort, öğrencileri Türk alfabesi sırasına koyar.
func Sort(students []Student) {
	turkish := collate.New(language.Turkish, collate.Numeric)
	slices.SortStableFunc(students, func(a, b Student) int { return turkish.CompareString(a.Name, b.Name) })
}
