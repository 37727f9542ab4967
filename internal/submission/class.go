// Package submission, öğrencilerin teslim ettiği klasörleri ve zip'leri okur.
// Hiçbirini değiştirmez ve diske açmaz.
package submission

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"example.com/gogiller/internal/say"
)

// Student, bir öğrenci ve teslimidir. Aynı adlı klasör ile zip tek öğrenci sayılır.
type Student struct {
	Name  string
	Paths []string

	Number      string // sınıf listesindeki numarası
	Folder      string // Moodle'ın ona verdiği klasör adı
	Participant string // Moodle'ın bu ödevde ona verdiği kimlik
	Late        bool
	Notes       []string // öğretmenin bilmesi gerekenler
}

// Class, dir içindeki öğrencileri Türk alfabesi sırasıyla verir. ignored, ne
// klasör ne arşiv olan dosyalardır.
func Class(dir, scratch string) (students []Student, ignored []string, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, nil, fmt.Errorf("%s bir klasör değil; sınıfın zip'iyse önce bir klasöre aç", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, fmt.Errorf("%s okunamadı: %s", dir, say.Cause(err))
	}
	for _, entry := range entries {
		name, full := decode(entry.Name()), filepath.Join(dir, entry.Name())
		if strings.HasPrefix(name, ".") || name == "__MACOSX" {
			continue
		}
		if info, err := os.Stat(full); err == nil && !info.IsDir() {
			ext := archiveExt(name)
			if ext == "" {
				ignored = append(ignored, say.Line(name))
				continue
			}
			name = name[:len(name)-len(ext)]
		}
		name = say.Line(name)
		i := slices.IndexFunc(students, func(s Student) bool { return s.Name == name })
		if i < 0 {
			i, students = len(students), append(students, Student{Name: name})
		}
		students[i].Paths = append(students[i].Paths, full)
	}
	if len(students) == 0 {
		return nil, nil, fmt.Errorf("%s içinde öğrenci yok; her öğrenci bir klasör ya da .zip olmalı", dir)
	}
	Sort(students)
	return students, ignored, nil
}

// Sort, öğrencileri Türk alfabesi sırasına koyar.
func Sort(students []Student) {
	turkish := collate.New(language.Turkish, collate.Numeric)
	slices.SortStableFunc(students, func(a, b Student) int { return turkish.CompareString(a.Name, b.Name) })
}

// Merge, aynı kişinin iki teslimini birleştirir.
func Merge(a, b Student) Student {
	a.Paths, a.Notes, a.Late = slices.Concat(a.Paths, b.Paths), slices.Concat(a.Notes, b.Notes), a.Late || b.Late
	return a
}

// archiveExt, name bir arşivse uzantısını küçük harfle verir. Yalnızca zip'i
// açarız; öbürlerini, sahipleri listeden düşmesin diye tanırız.
func archiveExt(name string) string {
	for _, ext := range []string{".zip", ".rar", ".7z", ".tar.gz", ".tgz", ".tar"} {
		if len(name) > len(ext) && strings.EqualFold(name[len(name)-len(ext):], ext) {
			return ext
		}
	}
	return ""
}
