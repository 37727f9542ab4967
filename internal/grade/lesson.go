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

// stepsDir, bölümün anlattığı küçük programlardır; puanlamaya girmezler.
const stepsDir = "adimlar"

// lesson, bir dersin öğretmendeki hâlidir.
type lesson struct {
	name            string
	path            string       // modülün adı
	code            source.Files // öğrencinin değiştirebileceği dosyalar
	support         source.Files // go.mod, go.sum, testdata ve öbür veriler
	tests           source.Files
	exercises       []exercise
	answerFile, pkg string                 // alıştırmaların durduğu dosya ve paketi
	wanted          []string               // öğrencinin yazacağı fonksiyonlar
	stubs           map[string]source.Decl // onların yapılmamış hâlleri
	known           map[string]bool        // dersin kendi tanımladığı adlar
	reference       candidate              // bizim çözümümüz; silinmişse boş
	testNames       map[string]bool        // testlerin tanımladığı adlar
	mentioned       map[string]bool        // testlerde geçen bütün adlar
	single          bool                   // bir talim ya da program: modülün kökünde paket, oyunun da testi yok
	flaky           bool                   // kendi testleri öğretmende de kalıyor
}

// exercise, öğretmenin TestAlistirma… testlerinden biridir.
type exercise struct {
	test, file, pkg string
	task            *catalog.Task
	generator       string        // girdi üreten fonksiyon; yoksa boş
	expected        []observation // çözümümüzün o girdilere yanıtları
}

func (e exercise) dir() string { return path.Dir(e.file) }

// label, alt paketlerdeki testleri klasörleriyle birlikte anar.
func (e exercise) label() string { return path.Join(e.dir(), e.test) }

func loadLesson(c *catalog.Catalog, unit *catalog.Unit, tasks []*catalog.Task) (*lesson, error) {
	files, err := source.Read(c.Abs(unit.Dir))
	if err != nil {
		return nil, err
	}
	files = files.Only(func(name string) bool { return !strings.HasPrefix(name, stepsDir+"/") })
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
	for _, task := range slices.SortedFunc(slices.Values(tasks), catalog.ByLabel) {
		if task.Test.File != "" {
			l.exercises = append(l.exercises, exercise{test: task.Test.Name, file: task.Test.File, pkg: task.Test.Package, task: task})
		}
	}
	l.findWanted(c, unit)
	l.loadReference(c, tasks)
	l.mentioned, l.testNames = mentions(l.tests), declaredIn(l.tests, ".")
	return l, nil
}

// findWanted, öğrenciden hangi fonksiyonların istendiğini bulur. Başlıklarını yazmayan öğretmenin
// dersinde bunlar, alıştırma testlerinin çağırdığı ve alistirma.go'da duran ya da panic'le bırakılmış fonksiyonlardır.
func (l *lesson) findWanted(c *catalog.Catalog, unit *catalog.Unit) {
	l.answerFile, l.pkg, l.stubs, l.known = source.Exercises, "main", map[string]source.Decl{}, declaredIn(l.code, ".")
	called := mentions(l.tests.Only(func(name string) bool {
		return slices.ContainsFunc(unit.Tasks, func(task *catalog.Task) bool { return task.Test.File == name })
	}))
	start := source.Parse(c.Read(unit.Dir, catalog.StartOf(source.Exercises)))
	for _, file := range l.code.Only(source.IsCode).Names() {
		if path.Dir(file) != "." || l.code[source.Exercises] != nil && file != source.Exercises {
			continue
		}
		outline := source.Parse(l.code[file])
		for _, decl := range outline.Decls {
			name := decl.Names[0]
			_, inStart := start.Find(name)
			isSet := slices.ContainsFunc(unit.Tasks, func(task *catalog.Task) bool { return task.Func == name })
			isAdded := !inStart && called[name[strings.LastIndex(name, ".")+1:]] && name != "main" &&
				(file == source.Exercises || len(l.wanted) == 0 || file == l.answerFile)
			if decl.Body == 0 || !isSet && !isAdded {
				continue
			}
			// Öğretmen alıştırmayı kendi kopyasında çözmüş olabilir; eksik bir teslim o çözümle tamamlanmamalı.
			body := `{ panic("yapılmamış") }`
			if l.known["todo"] {
				body = "{ panic(todo) }"
			}
			decl.Text = decl.Text[:decl.Body] + body
			l.answerFile, l.pkg, l.wanted, l.stubs[name] = file, outline.Package, append(l.wanted, name), decl
		}
	}
}

// codeOf, adayın bir alıştırmaya yazdığı koddur; dokunmamışsa boştur.
func (l *lesson) codeOf(task *catalog.Task, c candidate) string {
	for _, file := range c.files {
		outline := source.Parse(c.code[file])
		if decl, found := outline.Find(task.Func); found && c.answers[task.Func] != "" {
			return withHelpers(outline, decl, l.known)
		}
	}
	return ""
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
		mark.Answers = append(mark.Answers, Answer{Test: e.label(), Task: e.task.ID})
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
