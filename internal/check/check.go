// Package check, görevleri sınar ve her birinin dokunulmamış mı, yanlış mı, tamam mı olduğuna karar verir.
package check

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/gotest"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/workspace"
)

// Timeout, Checker başka bir şey demedikçe bir paketin testlerine tanınan süredir.
const Timeout = 10 * time.Second

// Reuse, dosyalar değişmediyse hangi eski sonuçların geçerli sayılacağıdır.
type Reuse int

const (
	ReusePassed Reuse = iota // Go da böyle yapar
	ReuseAll
	ReuseNone
)

// Checker, bir deponun görevlerini sınar. Goroutine'ler onu paylaşabilir.
type Checker struct {
	*catalog.Catalog
	Timeout time.Duration
	Reuse   Reuse
	Skip    string          // go test'in -skip bayrağı
	Flags   func() []string // her go test çağrısına eklenecek öbür bayraklar; nil olabilir

	// Run, go komutunun olmadığı yerde (tarayıcıda) gotest.Run'ın yerini alır; nil olabilir.
	Run func(context.Context, gotest.Job) (gotest.Report, error)
}

// Check, birimin bütün testlerini çalıştırır. Hata, go'nun başlatılamadığını ya da ctx'in bittiğini söyler.
func (c Checker) Check(ctx context.Context, unit *catalog.Unit) (Outcome, error) {
	if unit.IsPractice() {
		return c.practice(ctx, unit.Tasks[0])
	}
	jobs := c.jobs(unit)
	runs := make([]run, len(jobs))
	var wg sync.WaitGroup
	for i, job := range jobs {
		wg.Go(func() { runs[i] = c.persist(ctx, job, unit) })
	}
	wg.Wait()

	o := Outcome{Unit: unit, Coverage: map[string]string{}}
	var results []gotest.Result
	for _, r := range runs {
		if r.err != nil {
			return o, r.err
		}
		results = append(results, r.Results...)
		o.Build, o.Vet = cmp.Or(o.Build, r.Build), o.Vet+r.vet
		maps.Copy(o.Coverage, r.Coverage)
	}
	o.Ran = len(results)
	for _, task := range unit.Tasks {
		v := Verdict{Task: task, State: Wrong}
		if i := slices.IndexFunc(results, func(r gotest.Result) bool { return r.Key == c.key(task) }); i >= 0 {
			v.Result = results[i]
			results = slices.Delete(results, i, i+1)
			v.State = map[gotest.Status]State{gotest.Passed: Done, gotest.Failed: Wrong, gotest.Skipped: Untouched}[v.Result.Status]
		}
		o.Verdicts = append(o.Verdicts, v)
	}
	o.Broken = slices.DeleteFunc(results, func(r gotest.Result) bool { return r.Status != gotest.Failed })
	if o.Build != "" && c.Read(unit.Dir, catalog.StartOf(source.Exercises)) != nil && len(source.Funcs(c.Read(unit.Dir, source.Exercises))) == 0 {
		o.Lost = source.Exercises
	}
	return o, nil
}

func (c Checker) key(task *catalog.Task) gotest.Key {
	dir := strings.TrimPrefix(task.Dir, string(task.Unit.Module))
	return gotest.Key{Package: path.Join(c.Path(task.Unit.Module), dir, path.Dir(task.Test.File)), Test: task.Test.Name}
}

// jobs, bir programın alt paketlerini kendisinden ayrı sınar. Onlar main paketini import
// edemez; main'deki bir dosya kaydedilince eski sonuçları hâlâ geçerlidir.
func (c Checker) jobs(unit *catalog.Unit) []gotest.Job {
	if !strings.Contains("\n"+string(c.Read(unit.Dir, "main.go")), "\npackage main") {
		return []gotest.Job{c.job(unit, nil, "./...")}
	}
	jobs := []gotest.Job{c.job(unit, nil, ".")}
	if below := subtrees(c.Abs(unit.Dir)); len(below) > 0 {
		inMain := func(name string) bool { return path.Dir(name) == "." && path.Ext(name) == ".go" }
		jobs = append(jobs, c.job(unit, inMain, below...))
	}
	return jobs
}

// job, verilen paketleri sınayan iştir. Sonucu, unrelated'ın seçtiği dosyalara bağlı değildir.
func (c Checker) job(unit *catalog.Unit, unrelated func(name string) bool, packages ...string) gotest.Job {
	job := gotest.Job{
		Dir: c.Abs(unit.Dir), Args: packages, Alone: !c.Listed(unit.Module),
		Timeout: cmp.Or(c.Timeout, Timeout), ReuseFailure: c.Reuse == ReuseAll,
	}
	if c.Reuse != ReuseNone {
		job.Inputs = func() string { return c.Sum(unit.Module, unrelated) }
	}
	return job
}

// subtrees, modülün Go kodu içeren alt klasörlerini "./internal/..." biçiminde verir.
func subtrees(dir string) (patterns []string) {
	tree := os.DirFS(dir)
	_ = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, nested := strings.Cut(name, "/")
		if err == nil && entry.IsDir() && name != "." {
			if _, err := fs.Stat(tree, name+"/go.mod"); err == nil || workspace.Ignored(path.Join("ders", name)) {
				return fs.SkipDir
			}
		} else if nested && path.Ext(name) == ".go" {
			patterns = append(patterns, "./"+top+"/...")
		}
		return nil
	})
	return slices.Compact(patterns)
}
