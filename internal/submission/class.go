// Package submission, öğrencilerin teslimlerini ders sisteminden indirildikleri gibi okur.
// Hiçbirini değiştirmez; diske yalnızca sınıf arşivlerini, geçici bir klasöre açar.
package submission

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"example.com/gogiller/internal/say"
)

// Class, bir klasördeki ya da arşivdeki öğrencileri Türk alfabesi sırasıyla verir. unowned,
// kimsenin olmayan dosyalardır. scratch, teslimler okunduktan sonra çağıranın sileceği bir klasördür.
func Class(path, scratch string) (students []Student, unowned []string, err error) {
	c := class{scratch: scratch, handIns: map[string][]handIn{}}
	top := follow(path)
	kids := []*node{top}
	switch {
	case top.mode.IsDir():
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, nil, fmt.Errorf("%s okunamadı: %s", path, say.Cause(err))
		}
		kids = nil
		for _, entry := range entries {
			if !hidden(entry.Name()) {
				kids = append(kids, follow(filepath.Join(path, entry.Name())))
			}
		}
	case !top.isArchive():
		return nil, nil, fmt.Errorf("%s bir klasör değil; zip, rar ya da tar.gz de değil", path)
	default:
		c.given = top
	}
	items, rest := flatten(kids, 0)
	if err := c.gather(items, rest, "", 0); err != nil {
		return nil, nil, err
	}
	if students = c.students(); len(students) == 0 {
		return nil, nil, fmt.Errorf("%s içinde öğrenci yok; her öğrenci bir klasör, arşiv ya da Go dosyası olmalı", path)
	}
	Sort(students)
	return students, c.unowned, nil
}

type class struct {
	scratch string
	given   *node // öğretmen klasör yerine bir arşiv gösterdiyse o
	handIns map[string][]handIn
	unowned []string
}

// handIn, bir öğrencinin sınıf klasöründeki dosya ya da klasörlerinden biridir.
type handIn struct {
	label
	node   *node
	origin string // diskte, kendisi ya da içinden çıktığı arşiv
}

// gather, items'ı sahiplerine dağıtır; aralarındaki sınıf arşivlerini açar.
func (c *class) gather(items, unowned []*node, archive string, depth int) error {
	for _, n := range unowned {
		c.unowned = append(c.unowned, say.Line(n.name))
	}
	for _, n := range items {
		h := handIn{n.label(), n, cmp.Or(archive, n.path)}
		if n.isArchive() && n.problem == "" && h.id == "" && depth < maxNesting {
			root, err := n.list()
			if n == c.given {
				if err != nil {
					return fmt.Errorf("%s bir klasör değil, arşiv olarak da açılamadı: %s", say.Line(n.name), cause(n.name, err))
				}
				root.name = "sınıf" // adı ne olursa olsun, öğretmen onu sınıf diye verdi
			}
			if err == nil && isClass(root, len(items) == 1, 0) {
				inner, rest := flatten(root.children(), 0)
				if err := n.extract(root, inner, c.scratch); err != nil {
					return fmt.Errorf("%s açılamadı: %s", say.Line(n.name), cause(n.name, err))
				}
				if err := c.gather(inner, rest, h.origin, depth+1); err != nil {
					return err
				}
				continue
			}
		}
		c.handIns[h.key()] = append(c.handIns[h.key()], h)
	}
	return nil
}

// students, adaşları kimlikleriyle ayırır. Ders sisteminde bu adla tek bir kişi
// varsa elden gelen aynı adlı teslim de onundur.
func (c *class) students() (students []Student) {
	namesakes := map[string][][]handIn{}
	for _, key := range slices.Sorted(maps.Keys(c.handIns)) {
		all := c.handIns[key]
		namesakes[all[0].student] = append(namesakes[all[0].student], all)
	}
	for _, name := range slices.Sorted(maps.Keys(namesakes)) {
		people := namesakes[name]
		if len(people) == 2 && people[0][0].id == "" {
			people = [][]handIn{slices.Concat(people[1], people[0])}
		}
		for _, all := range people {
			s := newStudent(all)
			if len(people) > 1 && all[0].id != "" {
				s.Name += " (" + all[0].id + ")"
				s.Notes = append(s.Notes, "bu adda başka bir öğrenci daha var; ayraçtaki, ders sistemindeki kimliği")
			}
			students = append(students, s)
		}
	}
	return students
}

// Canvas, aynı adla yeniden yüklenen dosyaya bir sayı ekler: alistirma-1.go.
var resubmitted = regexp.MustCompile(`^(.+)-\d{1,2}((?:\.[a-zA-Z]+)+)$`)

func newStudent(all []handIn) Student {
	s := Student{Name: say.Line(all[0].student)}
	files, uploads, versioned := map[string]bool{}, map[string]bool{}, false
	for _, h := range all {
		files[h.file] = true
	}
	for _, h := range all {
		name := path.Join(h.top, h.file)
		if h.attachment != "" {
			// ders-1.zip ile ders-2.zip ayrı dersler de olabilir; arşivin adı, aslı da varsa düzeltilir.
			if first := resubmitted.ReplaceAllString(h.file, "$1$2"); archiveExt(first) == "" || files[first] {
				h.file = first
			}
			name = path.Join(h.top, "Sürüm "+h.attachment, h.file)
			versioned, uploads[h.file] = versioned || uploads[h.file], true
		}
		if h.folder != "" && s.Folder == "" {
			s.Folder, s.Participant = h.folder, h.id
		}
		if !slices.Contains(s.Paths, h.origin) {
			s.Paths = append(s.Paths, h.origin)
		}
		versioned = versioned || versions(h.node) > 1 || slices.ContainsFunc(h.node.children(), func(task *node) bool { return versions(task) > 1 })
		s.Late, s.found = s.Late || h.late, append(s.found, piece{h.node, name})
	}
	if versioned {
		s.Notes = append(s.Notes, "birden çok sürüm var; her dosyanın en yenisi alındı")
	}
	return s
}
