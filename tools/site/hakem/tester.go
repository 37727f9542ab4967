package main

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/gotest"
	"example.com/gogiller/internal/workspace"
)

// tester, bir sınama boyunca `go test` komutunun yerini tutar.
type tester struct {
	judge
	question
	task    *catalog.Task
	tests   []string          // derlenecek test dosyaları
	skipped []string          // derlenen ama çalıştırılmayacak testler
	endings map[string]ending // vet'siz ikinci deneme aynı programı yeniden çalıştırmasın
	mutex   sync.Mutex        // sayfayla tek bir konuşma yürür
}

func newTester(j judge, q question, task *catalog.Task) *tester {
	t := &tester{judge: j, question: q, task: task, endings: map[string]ending{}}
	t.tests, t.skipped = q.chooseTests(task.Test.Name)
	return t
}

// run, gotest.Run gibidir. Bayraklardan yalnızca check paketinin verdiklerini anlar.
func (t *tester) run(_ context.Context, job gotest.Job) (gotest.Report, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	timeout := job.Timeout
	if t.task.Kind == catalog.Program {
		timeout *= 6 // program onlarca kez, her seferinde yeni bir worker'da başlatılır
	}
	skip := "^(" + strings.Join(t.skipped, "|") + ")$"
	if at := slices.Index(job.Args, "-skip"); at >= 0 {
		skip += "|" + job.Args[at+1]
	}
	args := []string{"-test.v=test2json", "-test.paniconexit0", "-test.timeout=" + timeout.String(), "-test.skip=" + skip}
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

var leadingFile = regexp.MustCompile(`(?m)^[^\s:#]+\.go:`)

// rebase, "/hesap" gibi bir alt pakette yazılmış iletilerin dosya adlarını görevin klasörüne göre düzeltir.
func rebase(output, below string) string {
	if below == "" {
		return output
	}
	return leadingFile.ReplaceAllStringFunc(output, func(file string) string { return path.Join("."+below, file) })
}
