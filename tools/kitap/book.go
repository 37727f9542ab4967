package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/explain"
	"example.com/gogiller/tools/internal/repo"
	"example.com/gogiller/tools/internal/taught"
)

// book, aracın bir çalışmasıdır. Bütün yollar köke göredir ve eğik çizgiyle yazılır.
type book struct {
	root, scratch  string
	paths          []string // komut satırındaki yollar; boşsa bütün kitap
	pages, modules []string
	checkOnly      bool
	out            io.Writer
	builder        *repo.Builder
	catalog        *catalog.Catalog
	order          taught.Order
	steps          sync.Map // adım → func() (string, error)

	mu       sync.Mutex
	problems []problem
}

type problem struct {
	file    string
	line    int
	message string
}

func openBook(root string, paths []string, checkOnly bool, out io.Writer) (*book, error) {
	b := &book{root: root, checkOnly: checkOnly, out: out}
	for _, name := range paths {
		if name = path.Clean(filepath.ToSlash(name)); name != "." {
			b.paths = append(b.paths, name)
		}
	}
	modules, err := repo.Modules(root)
	if err != nil {
		return nil, err
	}
	if b.catalog, err = catalog.Load(root); err != nil {
		return nil, err
	}
	index, _ := b.read(taught.IndexFile)
	b.order = taught.Read(index, modules)
	patterns := []string{"README.md", "docs/*.md"}
	for _, module := range modules {
		patterns = append(patterns, module+"/README.md", module+"/OGRENILENLER.md")
	}
	for _, pattern := range patterns {
		pages, _ := fs.Glob(os.DirFS(root), pattern)
		b.pages = append(b.pages, slices.DeleteFunc(pages, b.skipped)...)
	}
	b.modules = slices.DeleteFunc(slices.Clone(modules), b.skipped)
	for _, name := range b.paths {
		if !slices.ContainsFunc(slices.Concat(b.pages, b.modules), func(file string) bool { return within(file, name) }) {
			return nil, fmt.Errorf("%s kitabın bir parçası değil; yolu köke göre yaz (lessons/01-bagels), -denetle'yi de başa koy", name)
		}
	}
	if b.scratch, err = os.MkdirTemp("", "kitap"); err != nil {
		return nil, err
	}
	b.builder = &repo.Builder{Root: root, OutDir: b.scratch}
	return b, b.writeFakeClipboard()
}

func (b *book) close() {
	_ = os.RemoveAll(b.scratch)
}

func within(file, dir string) bool {
	return file == dir || strings.HasPrefix(file, dir+"/")
}

// skipped, dosyanın komut satırındaki yolların dışında kaldığını söyler.
func (b *book) skipped(file string) bool {
	return len(b.paths) > 0 && !slices.ContainsFunc(b.paths, func(dir string) bool { return within(file, dir) })
}

func (b *book) abs(file string) string {
	return filepath.Join(b.root, filepath.FromSlash(file))
}

// read, dosyayı satır sonları LF olacak biçimde okur.
func (b *book) read(file string) (string, error) {
	data, err := os.ReadFile(b.abs(file))
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%s diye bir dosya yok", file)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n"), err
}

func (b *book) report(file string, line int, format string, args ...any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.problems = append(b.problems, problem{file, line, fmt.Sprintf(format, args...)})
}

func refreshCommand(paths ...string) string {
	return strings.Join(append([]string{"go -C tools run ./kitap"}, paths...), " ")
}

// process, sayfaları yeniler, denetler, sorunları yazar ve sayısını döndürür.
func (b *book) process() int {
	var pages []*page
	var jobs []func()
	for _, file := range b.pages {
		p := b.loadPage(file)
		pages = append(pages, p)
		for _, d := range p.directives {
			jobs = append(jobs, func() { d.output, d.err = b.generate(d) })
		}
	}
	parallel(jobs)
	for _, p := range pages {
		b.update(p)
	}

	// Denetimler yenilenmiş sayfalara bakar; satır numaraları da onlara göredir.
	jobs = nil
	for _, file := range b.pages {
		jobs = append(jobs, func() { b.checkPage(b.loadPage(file)) })
	}
	for _, module := range b.modules {
		jobs = append(jobs, func() { b.checkModule(module) })
	}
	parallel(jobs)

	slices.SortFunc(b.problems, func(x, y problem) int {
		return cmp.Or(cmp.Compare(x.file, y.file), cmp.Compare(x.line, y.line), cmp.Compare(x.message, y.message))
	})
	b.problems = slices.Compact(b.problems)
	for _, p := range b.problems {
		fmt.Fprintf(b.out, "%s:%d: %s\n", p.file, p.line, strings.ReplaceAll(strings.TrimSpace(p.message), "\n", "\n    "))
	}
	return len(b.problems)
}

func parallel(jobs []func()) {
	var wg sync.WaitGroup
	slots := make(chan struct{}, min(runtime.GOMAXPROCS(0)+1, 8))
	for _, job := range jobs {
		slots <- struct{}{}
		wg.Go(func() {
			job()
			<-slots
		})
	}
	wg.Wait()
}

// output, bir yönergenin ürettikleridir.
type output struct {
	markdown  string
	file, svg string // resmin yolu ve içeriği
}

func (b *book) generate(d *directive) (output, error) {
	if d.err != nil {
		return output{}, d.err
	}
	switch d.name {
	case "kod":
		return b.excerpt(d)
	case "oturum":
		return b.transcript(d)
	case "resim":
		return b.picture(d)
	case "tuzak":
		return b.pitfall(d)
	case "ipucu":
		return b.hints(d)
	case "talimler":
		return b.drills(d)
	case "kavramlar":
		return b.concepts(), nil
	case "iletiler":
		return output{markdown: strings.TrimSpace(explain.Table())}, nil
	default:
		return output{}, b.tinker(d)
	}
}

// update, üretilenleri sayfaya yazar; -denetle verilmişse yalnızca farkları bildirir.
func (b *book) update(p *page) {
	advice := "yenilemek için: " + refreshCommand(p.file)
	var lines []string
	next := 0
	for _, d := range p.directives {
		lines = append(lines, p.lines[next:d.regionStart]...)
		next = d.regionEnd
		region := p.lines[d.regionStart:d.regionEnd]
		line := len(lines) - (d.regionStart - d.start) + 1
		if d.err != nil {
			b.report(p.file, line, "%s: %v", d.name, d.err)
		} else if fresh := d.region(); !slices.Equal(region, fresh) {
			if b.checkOnly {
				b.report(p.file, line, "%s eskimiş; %s\n%s", d.name, advice, firstDifference(region, fresh))
			} else {
				region = fresh
			}
		}
		lines = append(lines, region...)
		if d.output.file != "" && b.save(d.output.file, d.output.svg) && b.checkOnly {
			b.report(p.file, line, "%s eskimiş; %s", d.output.file, advice)
		}
	}
	if lines = append(lines, p.lines[next:]...); slices.Equal(lines, p.lines) {
		return
	}
	if now, _ := b.read(p.file); now != strings.Join(p.lines, "\n") {
		b.report(p.file, 1, "sayfa, araç çalışırken değişti; üstüne yazılmadı")
		return
	}
	b.save(p.file, strings.Join(lines, "\n"))
}

// save, içerik dosyadakinden farklıysa true döndürür ve -denetle verilmemişse onu yazar.
func (b *book) save(file, content string) (changed bool) {
	if old, err := b.read(file); err == nil && old == content {
		return false
	}
	if b.checkOnly {
		return true
	}
	if err := errors.Join(os.MkdirAll(b.abs(path.Dir(file)), 0o755), os.WriteFile(b.abs(file), []byte(content), 0o644)); err != nil {
		b.report(file, 1, "yazılamadı: %v", err)
	} else {
		fmt.Fprintln(b.out, "yenilendi:", file)
	}
	return true
}

func firstDifference(old, fresh []string) string {
	old, fresh = append(slices.Clone(old), "(yok)"), append(fresh, "(yok)")
	i := 0
	for i < min(len(old), len(fresh))-1 && old[i] == fresh[i] {
		i++
	}
	return "kitapta:  " + old[i] + "\ngerçekte: " + fresh[i]
}
