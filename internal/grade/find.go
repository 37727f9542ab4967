package grade

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/submission"
)

// maxLessonMB, bir dersin Go dosyaları ile gömülü verilerinin toplam sınırıdır.
const maxLessonMB = 8

// finder, bir teslimde derslerin klasörlerini arar.
type finder struct {
	tree  *submission.Tree
	names []string
	dirs  map[*lesson][]string
	heads map[string][]byte // okunmuş dosyaların ilk satırları
	roots map[string]bool   // kendi başına bir ders ya da modül olan klasörler
}

func newFinder(tree *submission.Tree, lessons []*lesson) finder {
	f := finder{tree, tree.Names(), map[*lesson][]string{}, map[string][]byte{}, map[string]bool{}}
	seen := map[string]bool{}
	for _, name := range f.names {
		dir := path.Dir(name)
		if path.Base(name) == "go.mod" {
			f.roots[dir] = true
		}
		if !source.IsCode(name) || seen[dir] {
			continue
		}
		seen[dir] = true
		if l := f.recognize(dir, lessons); l != nil {
			f.dirs[l], f.roots[dir] = append(f.dirs[l], dir), true
		}
	}
	return f
}

// recognize, klasörün hangi ders olduğunu alıştırmalarının adlarından anlar.
// Klasörün adı ikinci ipucudur: bir buçuk alıştırma kadar sayılır.
func (f finder) recognize(dir string, lessons []*lesson) (best *lesson) {
	var text []byte
	if name := dir + "/" + source.Exercises; f.has(name) {
		text, _ = f.tree.Read(name, maxLessonMB<<20) // okunamıyorsa nedenini read bildirir
	}
	most := 2 // tek bir ortak ad rastlantı olabilir
	for _, l := range lessons {
		score := 2 * source.Likeness(l.code[source.Exercises], text)
		if strings.EqualFold(strings.TrimSuffix(path.Base(dir), ".zip"), l.name) {
			score += 3
		}
		if score > most {
			best, most = l, score
		}
	}
	return best
}

func (f finder) has(name string) bool {
	_, found := slices.BinarySearch(f.names, name)
	return found
}

// find, dersin puanlanacak kodunu verir. Bulamazsa code nil olur, mark nedenini söyler.
func (f finder) find(l *lesson) (code source.Files, mark Mark) {
	var distinct, worked []string
	var chosen source.Files
	sums := map[string]bool{}
	for _, dir := range f.dirs[l] {
		code, err := f.read(l, dir)
		if err != nil {
			return nil, l.unmarked(Unreadable, say.Line(err.Error()))
		}
		sum := code.Sum()
		if sums[sum] {
			continue
		}
		sums[sum], distinct = true, append(distinct, say.Line(dir))
		if !bytes.Equal(code[source.Exercises], l.code[source.Exercises]) {
			chosen, worked = code, append(worked, say.Line(dir))
		} else if chosen == nil {
			chosen = code
		}
	}
	switch {
	case len(distinct) == 0 && len(f.tree.Problems) > 0:
		return nil, l.unmarked(Unreadable, strings.Join(f.tree.Problems, "; "))
	case len(distinct) == 0:
		return nil, l.unmarked(Missing, "ders teslimde bulunamadı")
	case len(worked) > 1:
		return nil, l.unmarked(Ambiguous, "hangisi puanlanacak belli değil: "+few(worked))
	case len(distinct) > 1:
		mark.Note = fmt.Sprintf("birden çok aday var (%s); %s puanlandı, gerisinde alıştırmalara dokunulmamış",
			few(distinct), append(worked, distinct...)[0])
	}
	return chosen, mark
}

func few(names []string) string {
	return strings.Join(append(slices.Clip(names[:min(len(names), 4)]), "…")[:min(len(names), 5)], ", ")
}

// read, dir'deki dersin Go dosyalarını ve onların gömdüğü verileri okur. Öğrencinin
// testleri, go.mod'u ve öbür dosyaları derlemeye hiç girmez.
func (f finder) read(l *lesson, dir string) (source.Files, error) {
	code, room := source.Files{}, maxLessonMB<<20
	take := func(wanted func(name string) bool) error {
		first, _ := slices.BinarySearch(f.names, dir+"/")
		for _, full := range f.names[first:] {
			name, inside := strings.CutPrefix(full, dir+"/")
			if !inside {
				break
			}
			if !wanted(name) || f.foreign(dir, name) {
				continue
			}
			data, err := f.tree.Read(full, room)
			if errors.Is(err, submission.ErrTooBig) {
				return fmt.Errorf("%s: dersin kodu ve verisi %d MB sınırını aşıyor", dir, maxLessonMB)
			} else if err != nil {
				return err
			}
			code[name], room = data, room-len(data)
		}
		return nil
	}
	if err := take(func(name string) bool { return source.IsCode(name) || name == "go.mod" }); err != nil {
		return nil, err
	}
	embedded := code.Embeds()
	if err := take(func(name string) bool { return isData(name) && embedded(name) }); err != nil {
		return nil, err
	}
	code = code.Rename(source.ModulePath(code["go.mod"]), l.path)
	delete(code, "go.mod")
	unixLines(code)
	if text, alone := code[source.Exercises]; alone && len(code) == 1 {
		// Yalnızca alistirma.go teslim edilmiş; oyunun gerisi öğretmenden gelir.
		code = maps.Clone(l.code)
		code[source.Exercises] = text
	}
	return code, nil
}

// foreign, dosyanın dersin içine konmuş başka bir modüle ya da vendor'a ait olduğunu söyler.
func (f finder) foreign(dir, name string) bool {
	for sub := path.Dir(name); sub != "."; sub = path.Dir(sub) {
		if f.roots[dir+"/"+sub] || strings.EqualFold(sub, "vendor") {
			return true
		}
	}
	return false
}
