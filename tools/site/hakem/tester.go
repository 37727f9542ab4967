package main

import (
	"context"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/gotest"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/workspace"
)

// tester, bir sınama boyunca `go test` komutunun yerini tutar.
type tester struct {
	judge
	question
	task    *catalog.Task
	tests   []string          // derlenecek test dosyaları
	endings map[string]ending // vet'siz ikinci deneme aynı programı yeniden çalıştırmasın
	mutex   sync.Mutex        // sayfayla tek bir konuşma yürür
}

func newTester(j judge, q question, task *catalog.Task) *tester {
	return &tester{judge: j, question: q, task: task, tests: q.chooseTests(), endings: map[string]ending{}}
}

// run, gotest.Run gibidir. Bayraklardan yalnızca check paketinin verdiklerini anlar.
func (t *tester) run(_ context.Context, job gotest.Job) (gotest.Report, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	timeout := job.Timeout
	if t.task.Kind == catalog.Program {
		timeout *= 6 // program onlarca kez, her seferinde yeni bir worker'da başlatılır
	}
	args := []string{"-test.v=test2json", "-test.paniconexit0", "-test.timeout=" + timeout.String(), "-test.skip=" + t.skip(job.Args)}
	var log testLog
	for _, dir := range t.packages(job.Args) {
		tests := slices.DeleteFunc(slices.Clone(t.tests), func(name string) bool { return path.Dir(name) != dir })
		vet := func() string { return "" }
		if !slices.Contains(job.Args, "-vet=off") {
			code := t.Bench.code(t.Files, tests)
			if err := t.vet.fetch(t.page, code.imports(dir)); err != nil {
				return gotest.Report{}, err
			}
			vet = sync.OnceValue(func() string { return t.vet.run(code, dir) })
		}
		end, err := t.test(testRun{dir, tests, args, (timeout + time.Second).Milliseconds()}, vet)
		if err != nil {
			return gotest.Report{}, err
		}
		name := t.Bench.importPath(dir)
		if end.Build != "" {
			log.unbuilt(rebase(end.Build, strings.TrimPrefix(dir, t.Bench.Dir)))
		} else if found := vet(); found != "" {
			log.unbuilt("# " + name + "\n# [" + name + "]\n" + found)
		} else if len(tests) > 0 {
			log.ran(name, end)
		}
	}
	return gotest.Read(log.result(), job.Dir), nil
}

// test, paketi sayfaya derletip çalıştırtır; vet, bağlayıcı çalışırken aradan çıkar.
func (t *tester) test(run testRun, vet func() string) (end ending, err error) {
	key := run.Dir + " " + strings.Join(run.Args, " ")
	end, known := t.endings[key]
	if !known && len(run.Tests) > 0 {
		err = t.page.call(request{Test: &run}, &end, func() { vet() })
		t.endings[key] = end
	}
	return end, err
}

// skip, check paketinin atlattıklarına öbür alıştırmaların testlerini ekler.
func (t *tester) skip(args []string) string {
	var patterns []string
	if at := slices.Index(args, "-skip"); at >= 0 {
		patterns = append(patterns, args[at+1])
	}
	for _, file := range t.tests {
		for _, name := range source.Funcs([]byte(t.Files[file])) {
			if t.task.Kind == catalog.Exercise && strings.HasPrefix(name, catalog.ExercisePrefix) && name != t.task.Test.Name {
				patterns = append(patterns, "^"+name+"$")
			}
		}
	}
	return strings.Join(patterns, "|")
}

// packages, "." ve "./internal/..." gibi kalıplara uyan klasörlerdir. Dokunulmamış alt paketlere bakılmaz.
func (t *tester) packages(patterns []string) (dirs []string) {
	for name := range t.Files {
		dir := path.Dir(name)
		local := "." + strings.TrimPrefix(dir, t.Bench.Dir)
		wanted := slices.ContainsFunc(patterns, func(pattern string) bool {
			tree, isTree := strings.CutSuffix(pattern, "...")
			return pattern == local || isTree && strings.HasPrefix(local+"/", tree)
		})
		matters := local == "." || t.changed(name) || slices.Contains(t.tests, name)
		if wanted && matters && path.Ext(name) == ".go" && !workspace.Ignored(dir) {
			dirs = append(dirs, dir)
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

func (q question) changed(name string) bool { return q.Files[name] != q.Bench.Files[name] }

// needsMachine, süreç başlatan, port dinleyen ya da siteye konmayan örnek dosyaları okuyan oyun testlerini tanır.
var needsMachine = []string{"exec.Command", "httptest.NewServer", `"testdata/`}

// chooseTests, derlenecek test dosyalarını seçer. Oyunun kendi testlerini derlemek uzun sürer; onlar
// yalnızca oyun değiştiyse ya da öğrencinin eklediği bir ad onları bozabilecekse seçilir.
func (q question) chooseTests() (tests []string) {
	added := declared(q.Files[q.Task.File])
	for name := range declared(q.Bench.Files[q.Task.File]) {
		delete(added, name)
	}
	whole := q.Task.Kind != string(catalog.Exercise)
	for _, files := range []map[string]string{q.Files, q.Bench.Files} {
		for name := range files {
			whole = whole || name != q.Task.File && q.changed(name)
		}
	}
	for name := range added {
		whole = whole || types.Universe.Lookup(name) != nil
	}
	for _, name := range slices.Sorted(maps.Keys(q.Files)) {
		text, base := q.Files[name], path.Base(name)
		runnable := !slices.ContainsFunc(needsMachine, func(sign string) bool { return strings.Contains(q.Bench.Files[name], sign) })
		if source.IsTest(name) && (whole && runnable || base == "deneme_test.go" || strings.Contains(text, "func "+catalog.ExercisePrefix) ||
			path.Dir(name) == q.Bench.Dir && clashes(text, added)) {
			tests = append(tests, name)
		}
	}
	return tests
}

// declared, dosyanın paket düzeyinde tanımladığı adlardır.
func declared(text string) map[string]bool {
	names := map[string]bool{}
	if file, _ := parser.ParseFile(token.NewFileSet(), "", text, 0); file.Scope != nil { //nolint:staticcheck // tek dosyanın adlarına tür denetimi gerekmez
		for name := range file.Scope.Objects { //nolint:staticcheck // aynı neden
			names[name] = true
		}
	}
	return names
}

// clashes, adlardan birinin dosyada da tanımlandığını ya da import edildiğini söyler.
func clashes(text string, names map[string]bool) bool {
	for name := range names {
		imported := strings.Contains(text, `"`+name+`"`+"\n") || strings.Contains(text, "/"+name+`"`) || strings.Contains(text, "/"+name+`/v2"`)
		if imported || strings.Contains(text, name) && declared(text)[name] {
			return true
		}
	}
	return false
}

var leadingFile = regexp.MustCompile(`(?m)^[^\s:#]+\.go:`)

// rebase, "/hesap" gibi bir alt pakette yazılmış iletilerin dosya adlarını görevin klasörüne göre düzeltir.
func rebase(output, below string) string {
	if below == "" {
		return output
	}
	return leadingFile.ReplaceAllStringFunc(output, func(file string) string { return path.Join("."+below, file) })
}
