package grade

import (
	"bytes"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/source"
)

// lesson, bir dersin öğretmendeki hâlidir.
type lesson struct {
	name      string
	path      string       // modülün adı
	code      source.Files // öğrencinin değiştirebileceği dosyalar
	support   source.Files // go.mod, go.sum, testdata ve öbür veriler
	tests     source.Files
	exercises []exercise
	mentioned map[string]bool // testlerde geçen bütün adlar
	single    bool            // bir talim ya da program: modülün kökünde paket, oyunun da testi yok
	flaky     bool            // kendi testleri öğretmende de kalıyor
}

// exercise, öğretmenin TestAlistirma… testlerinden biridir.
type exercise struct {
	test, file, pkg string
}

func (e exercise) dir() string { return path.Dir(e.file) }

// label, alt paketlerdeki testleri klasörleriyle birlikte anar.
func (e exercise) label() string { return path.Join(e.dir(), e.test) }

func loadLesson(c *catalog.Catalog, unit *catalog.Unit, tasks []*catalog.Task) (*lesson, error) {
	files, err := source.Read(c.Abs(unit.Dir))
	if err != nil {
		return nil, err
	}
	embedded := files.Embeds()
	l := &lesson{
		name:    unit.Module.Name(),
		path:    source.ModulePath(files["go.mod"]),
		code:    files.Only(func(name string) bool { return source.IsCode(name) || isData(name) && embedded(name) }),
		support: files.Only(func(name string) bool { return path.Ext(name) != ".go" || source.IsTestdata(name) }),
		tests:   files.Only(func(name string) bool { return source.IsTest(name) && !source.IsTestdata(name) }),
	}
	unixLines(l.code)
	for _, name := range l.tests.Names() {
		if builds, _ := build.Default.MatchFile(c.Abs(unit.Dir, path.Dir(name)), path.Base(name)); !builds {
			delete(l.tests, name) // başka bir sistemin testi
		}
	}
	l.mentioned = mentions(l.tests)
	for _, task := range slices.SortedFunc(slices.Values(tasks), catalog.ByLabel) {
		if task.Test.File != "" {
			l.exercises = append(l.exercises, exercise{task.Test.Name, task.Test.File, task.Test.Package})
		}
	}
	return l, nil
}

// mentions, dosyalarda geçen bütün adlardır. Bozuk bir dosyayı, ders derlenirken derleyici bildirir.
func mentions(files source.Files) map[string]bool {
	names := map[string]bool{}
	for name, text := range files {
		tree, _ := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		for node := range ast.Preorder(tree) {
			if id, ok := node.(*ast.Ident); ok {
				names[id.Name] = true
			}
		}
	}
	return names
}

// testDirs, içinde test olan klasörlerdir.
func (l *lesson) testDirs() []string {
	var dirs []string
	for name := range l.tests {
		dirs = append(dirs, path.Dir(name))
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// unmarked, sınanamayan bir dersin sonucudur.
func (l *lesson) unmarked(problem Problem, detail string) Mark {
	mark := Mark{Lesson: l.name, Problem: problem, Detail: detail}
	for _, e := range l.exercises {
		mark.Answers = append(mark.Answers, Answer{Test: e.label()})
	}
	return mark
}

// isData, dosyanın derlemeyi etkilemeyen düz bir veri olduğunu söyler. Çevirici
// (assembly) ve nesne dosyaları ile go.mod, gömülmek istense de öğrenciden alınmaz.
func isData(name string) bool {
	return !source.IsTestdata(name) &&
		!slices.Contains([]string{".go", ".s", ".sx", ".syso", ".mod", ".sum", ".work", ".pgo"}, strings.ToLower(path.Ext(name)))
}

// unixLines, Go dosyalarındaki satır sonlarını eşitler; Windows'tan gelen aynı kod aynı sayılsın.
func unixLines(files source.Files) {
	for name, text := range files.Only(source.IsCode) {
		files[name] = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}
}
