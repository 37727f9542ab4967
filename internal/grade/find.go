package grade

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/submission"
)

// maxLessonMB, bir dersin Go dosyaları ile gömülü verilerinin toplam sınırıdır.
const maxLessonMB = 8

// maxAnswerFile, içine bakılacak tek bir dosyanın en büyük boyudur.
const maxAnswerFile = 1 << 20

// finder, bir teslimde derslerin yanıtlarını arar. Dosyaları adlarından değil, tanımladıklarından tanır.
type finder struct {
	tree    *submission.Tree
	names   []string
	texts   map[string][]byte    // Go koduna benzeyen dosyalar, UTF-8 ve LF ile
	answers map[string]*lesson   // bunlardan bir dersin alıştırmalarını tanımlayanlar
	dirs    map[*lesson][]string // adı dersinki olan, içinde kod duran klasörler
	roots   map[string]bool      // kendi başına bir ders ya da modül olan klasörler
}

var (
	packageClause = regexp.MustCompile(`(?m)^package \w+`)
	// Çözüm klasörünün adı değiştirilmişse oradaki yanlış ve ikinci yanıtlar öğrencinin sanılmasın.
	solutionsFolder = regexp.MustCompile(`(?i)[cç][oö]z[uü]m[^/]*/`)
	ourOtherAnswers = regexp.MustCompile(solutionsFolder.String() + `(yanlis|ikinci|uretecler)/`)
)

func newFinder(tree *submission.Tree, lessons []*lesson) finder {
	f := finder{tree, tree.Names(), map[string][]byte{}, map[string]*lesson{}, map[*lesson][]string{}, map[string]bool{}}
	for _, name := range f.names {
		dir := path.Dir(name)
		if path.Base(name) == "go.mod" {
			f.roots[dir] = true
		}
		if !slices.Contains([]string{".go", ".txt", ""}, strings.ToLower(path.Ext(name))) || ourOtherAnswers.MatchString(name) {
			continue
		}
		for _, l := range lessons {
			if source.IsCode(name) && l.isNamed(dir) && !slices.Contains(f.dirs[l], dir) {
				f.dirs[l] = append(f.dirs[l], dir)
			}
		}
		data, err := tree.Read(name, maxAnswerFile) // okunamıyorsa nedenini read bildirir
		if err != nil {
			continue
		}
		text := plain(data)
		if source.IsCode(name) || source.IsTest(name) || packageClause.Match(text) {
			f.texts[name] = text
			if l := recognize(name, text, lessons); l != nil && !source.IsTest(name) {
				f.answers[name] = l
			}
		}
	}
	return f
}

func plain(data []byte) []byte {
	return bytes.ReplaceAll(source.Decode(data), []byte("\r\n"), []byte("\n"))
}

func (l *lesson) isNamed(dir string) bool {
	return strings.EqualFold(strings.TrimSuffix(path.Base(dir), ".zip"), l.name)
}

// recognize, dosyanın hangi dersin yanıtı olduğunu bulur. Tek bir ortak ad rastlantı olabilir;
// o zaman klasörün adı ya da fonksiyonun türleri de tutmalıdır.
func recognize(name string, text []byte, lessons []*lesson) (best *lesson) {
	funcs, most := source.Funcs(text), 2
	for _, l := range lessons {
		score := 0
		for _, wanted := range l.wanted {
			if slices.Contains(funcs, wanted[strings.LastIndex(wanted, ".")+1:]) {
				score += 2
			}
		}
		if score > 0 && l.isNamed(path.Dir(name)) {
			score += 3
		} else if score == 2 && !isOurs(name) && (len(l.wanted) == 1 || l.sharesSignature(text)) {
			score++
		}
		if score > most {
			best, most = l, score
		}
	}
	return best
}

// isOurs, dosyanın deponun içinde, alıştırma yanıtı aranmayacak bir yerde durduğunu söyler.
func isOurs(name string) bool {
	return slices.ContainsFunc([]string{"/practice/", "/adimlar/", "/internal/", "/tools/"}, func(dir string) bool { return strings.Contains(name, dir) })
}

func (l *lesson) sharesSignature(text []byte) bool {
	outline := source.Parse(text)
	return slices.ContainsFunc(l.wanted, func(name string) bool {
		theirs, found := outline.Find(name)
		ours := l.stubs[name]
		return found && source.Tokens(theirs.Text[:theirs.Body]) == source.Tokens(ours.Text[:ours.Body])
	})
}

// groups, dersin yanıt dosyalarını adaylara ayırır. Aynı klasörde olup ayrı fonksiyonları
// tanımlayan dosyalar tek bir adaydır; aynı fonksiyonu tanımlayanlar ayrı.
func (f finder) groups(l *lesson) (groups [][]string) {
	for _, name := range slices.Sorted(maps.Keys(f.answers)) {
		if f.answers[name] != l {
			continue
		}
		i := slices.IndexFunc(groups, func(group []string) bool {
			return path.Dir(group[0]) == path.Dir(name) && !slices.ContainsFunc(group, func(other string) bool {
				return slices.ContainsFunc(l.wanted, func(wanted string) bool {
					short := wanted[strings.LastIndex(wanted, ".")+1:]
					return slices.Contains(source.Funcs(f.texts[name]), short) && slices.Contains(source.Funcs(f.texts[other]), short)
				})
			})
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], name)
	}
	return groups
}

// seen, dersi bulunamayan öğrencinin teslim ettiklerini özetler.
func (f finder) seen() string {
	var tops []string
	for _, name := range f.names {
		// Yol öğrencinin klasörüyle başlar; onu ve derinlerdeki ayrıntıyı göstermeye gerek yok.
		parts := strings.Split(name, "/")
		parts = parts[min(1, len(parts)-1):]
		if len(f.names) > 12 && len(parts) > 1 {
			parts = append(parts[:1], "…")
		}
		tops = append(tops, strings.Join(parts, "/"))
	}
	if tops = slices.Compact(tops); len(tops) == 0 {
		return NoFiles
	}
	return "görülenler: " + few(tops)
}

func few(names []string) string {
	const shown = 6
	return strings.Join(append(slices.Clip(names[:min(len(names), shown)]), "…")[:min(len(names), shown+1)], ", ")
}
