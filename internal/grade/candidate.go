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

// candidate, bir dersin teslimde bulunan bir hâlidir.
type candidate struct {
	place   string // raporlarda anılan yolu
	dir     string
	code    source.Files      // Go dosyaları ve gömdükleri
	files   []string          // bunlardan alıştırmaları tanımlayanlar
	module  string            // go.mod'daki ad; yoksa boş
	mixed   bool              // klasörde başka derslerin yanıtları da var
	answers map[string]string // dokunulmuş her alıştırmanın yorumsuz kodu
}

// candidates, dersin teslimdeki bütün hâlleridir.
func (f finder) candidates(l *lesson) (all []candidate, err error) {
	groups := f.groups(l)
	for _, dir := range f.dirs[l] {
		if !slices.ContainsFunc(groups, func(group []string) bool { return path.Dir(group[0]) == dir }) && !f.holdsAnswers(dir) {
			c, err := f.read(l, dir, nil)
			if err != nil {
				return nil, err
			}
			all = append(all, c)
		}
	}
	for _, group := range groups {
		c, err := f.read(l, path.Dir(group[0]), group)
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

func (f finder) holdsAnswers(dir string) bool {
	for name := range f.answers {
		if path.Dir(name) == dir {
			return true
		}
	}
	return false
}

// choose, puanlanacak adayı seçer. Seçemezse ok false olur, mark nedenini söyler.
func (f finder) choose(l *lesson, all []candidate) (chosen candidate, mark Mark, ok bool) {
	switch {
	case len(all) == 0 && len(f.tree.Problems) > 0:
		return chosen, l.unmarked(Unreadable, strings.Join(f.tree.Problems, "; ")), false
	case len(all) == 0:
		return chosen, l.unmarked(Missing, say.Line("ders teslimde bulunamadı; "+f.seen())), false
	}
	// Öğrencinin kendi yanıtı varken yanına koyduğu çözümümüz aday değildir.
	isOurSolution := func(c candidate) bool {
		return len(c.code) == 1 && solutionsFolder.MatchString(c.dir) && maps.Equal(c.answers, l.reference.answers)
	}
	if slices.ContainsFunc(all, func(c candidate) bool { return len(c.answers) > 0 && !isOurSolution(c) }) {
		all = slices.DeleteFunc(slices.Clone(all), isOurSolution)
	}
	// En çok yanıtı olan, onlar arasında da oyunu en az değişmiş olan öndedir.
	all = slices.Clone(all)
	slices.SortStableFunc(all, func(a, b candidate) int {
		if more := len(b.answers) - len(a.answers); more != 0 {
			return more
		}
		return len(l.altered(a)) - len(l.altered(b))
	})
	chosen = all[0]
	rivals, places := []string{chosen.place}, []string{chosen.place}
	for _, other := range all[1:] {
		for name, answer := range other.answers {
			if answer != chosen.answers[name] && !slices.Contains(rivals, other.place) {
				rivals = append(rivals, other.place)
			}
		}
		if other.code.Sum() != chosen.code.Sum() {
			places = append(places, other.place)
		}
	}
	slices.Sort(rivals)
	slices.Sort(places)
	if len(rivals) > 1 {
		return chosen, l.unmarked(Ambiguous, say.Line("hangisi puanlanacak belli değil: "+few(rivals))), false
	}
	if len(places) > 1 {
		mark.Note = say.Line(fmt.Sprintf("birden çok aday var (%s); %s puanlandı, gerisinde başka bir yanıt yok", few(places), chosen.place))
	}
	return chosen, mark, true
}

// altered, adayın öğretmendekinden farklı olan oyun dosyalarıdır.
func (l *lesson) altered(c candidate) (names []string) {
	for _, name := range c.code.Names() {
		if ours, known := l.code[name]; known && name != l.answerFile && !bytes.Equal(ours, c.code[name]) {
			names = append(names, name)
		}
	}
	return names
}

// read, dir'deki Go dosyalarını ve onların gömdüğü verileri okur; yanıt dosyalarından yalnızca
// group'takileri alır. Öğrencinin testleri, go.mod'u ve öbür dosyaları derlemeye hiç girmez.
func (f finder) read(l *lesson, dir string, group []string) (candidate, error) {
	c := candidate{place: dir, dir: dir, code: source.Files{}}
	err := f.take(c.code, dir, func(name string) bool {
		other := f.answers[dir+"/"+name]
		c.mixed = c.mixed || other != nil && other != l && !strings.Contains(name, "/")
		return other == nil && source.IsCode(name) || name == "go.mod"
	})
	for i, name := range group {
		file := path.Base(name)
		if file != l.answerFile {
			c.place = name
		}
		// Oyunun bir dosyasına yazılmış yanıt yerinde kalır; öbürleri, Go'nun derleyeceği bir ad alır.
		if l.code[file] == nil {
			if file = l.answerFile; i > 0 || c.code[file] != nil || slices.Contains(group, dir+"/"+file) {
				file = fmt.Sprintf("yanit%d.go", i+1)
			}
		}
		c.code[file], c.files = source.Parse(f.texts[name]).InPackage(l.pkg), append(c.files, file)
	}
	if err == nil {
		embedded := c.code.Embeds()
		err = f.take(c.code, dir, func(name string) bool { return isData(name) && embedded(name) })
	}
	c.module = source.ModulePath(c.code["go.mod"])
	delete(c.code, "go.mod")
	c.answers = l.answersIn(c.code, c.files)
	return c, err
}

// take, dir altındaki dosyalardan istenenleri code'a ekler.
func (f finder) take(code source.Files, dir string, wanted func(name string) bool) error {
	room := maxLessonMB << 20
	for _, data := range code {
		room -= len(data)
	}
	first, _ := slices.BinarySearch(f.names, dir+"/")
	for _, full := range f.names[first:] {
		name, inside := strings.CutPrefix(full, dir+"/")
		if !inside {
			break
		}
		if f.foreign(dir, name) || !wanted(name) {
			continue
		}
		data, known := f.texts[full]
		var err error
		if !known || path.Ext(name) != ".go" {
			data, err = f.tree.Read(full, max(room, 0))
		}
		if room -= len(data); errors.Is(err, submission.ErrTooBig) || room < 0 {
			return fmt.Errorf("%s: dersin kodu ve verisi %d MB sınırını aşıyor", dir, maxLessonMB)
		} else if err != nil {
			return err
		}
		code[name] = data
	}
	return nil
}

// foreign, dosyanın dersin bir parçası olmadığını söyler: adımlarına, vendor'a ya da
// içine konmuş başka bir modüle ya da derse aittir.
func (f finder) foreign(dir, name string) bool {
	for sub := path.Dir(name); sub != "."; sub = path.Dir(sub) {
		if f.roots[dir+"/"+sub] || strings.EqualFold(sub, "vendor") || sub == stepsDir || f.holdsAnswers(dir+"/"+sub) {
			return true
		}
	}
	return false
}

// answersIn, files'ta tanımlanan ve başlangıçtaki gibi olmayan alıştırmaların yorumsuz kodudur.
func (l *lesson) answersIn(code source.Files, files []string) map[string]string {
	answers := map[string]string{}
	for _, file := range files {
		outline := source.Parse(code[file])
		for _, name := range l.wanted {
			decl, found := outline.Find(name)
			if outline.Broken {
				answers[name] = source.Tokens(string(code[file])) // nerede bittiği belli değil
			} else if found && source.Tokens(decl.Text) != source.Tokens(l.stubs[name].Text) {
				answers[name] = source.Tokens(withHelpers(outline, decl, l.known))
			}
		}
	}
	return answers
}

// withHelpers, bir bildirim ile onun dosyadan kullandığı, dersin kendisinde olmayan bildirimlerdir.
func withHelpers(outline source.Outline, decl source.Decl, known map[string]bool) string {
	parts := []string{decl.Text}
	for i := 0; i < len(parts); i++ {
		words := strings.Fields(source.Tokens(parts[i]))
		for _, helper := range outline.Decls {
			used := slices.ContainsFunc(helper.Names, func(name string) bool {
				return !known[name] && slices.Contains(words, name[strings.LastIndex(name, ".")+1:])
			})
			if used && !slices.Contains(parts, helper.Text) {
				parts = append(parts, helper.Text)
			}
		}
	}
	return strings.Join(parts, "\n\n")
}
