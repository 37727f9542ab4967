// Package handout, öğretmenle öğrenci arasında gidip gelen paketleri hazırlar: öğrencilerin
// kopyasını, Gradescope'un puanlayıcısını ve öğrencinin teslimini.
package handout

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/workspace"
)

// common, derslerin ve talimlerin dışında kursa ait olan her şeydir. Neyin alınmayacağını değil,
// neyin alınacağını sayarız; öğretmenin köke ne bıraktığı bilinemez.
var common = []string{
	"README.md", "LICENSE", "go.mod", "go.sum", "go.work", "workspace_test.go", catalog.HomeworkFile,
	".gitignore", ".gitattributes", ".golangci.yml", ".github/workflows/test.yml",
	"docs", "cmd/defter", "internal", "practice/go.mod", "practice/go.sum", "practice/internal",
}

// Package, bir paketin dosyaları ve onu hazırlayana söylenecek olanlardır. Yollar köke göredir.
type Package struct {
	Files    source.Files
	Left     []string // alınmayan dosyalar ve klasörler
	Hidden   []string // alınmayan gizli testler
	Reset    []string // başlangıç hâli konan dosyalar
	Warnings []string
}

// collect, kitabı ve öğretmenin ödev verdiği dersleri, görevleri çözülmemiş olarak toplar.
// Gizli testler henüz içindedir.
func collect(c *catalog.Catalog, extra ...string) (*Package, error) {
	homework, err := c.Homework()
	if err != nil {
		return nil, err
	}
	var units []*catalog.Unit
	wanted := slices.Concat(common, extra)
	for _, l := range c.Lessons {
		if isSet(l, homework) || slices.Contains(workspace.Book, l.Game.Module) {
			units = append(units, l.Units()...)
		}
	}
	for _, unit := range units {
		wanted = append(wanted, unit.Dir)
	}
	p := &Package{}
	if err := p.read(c, wanted); err != nil {
		return nil, err
	}
	for _, unit := range units {
		if unit.IsPractice() {
			p.restartDrill(unit.Tasks[0])
		} else {
			p.restartGame(unit)
		}
	}
	return p, p.trimWork()
}

func isSet(l *catalog.Lesson, homework []*catalog.Task) bool {
	return slices.ContainsFunc(homework, func(task *catalog.Task) bool { return task.Unit.Lesson == l })
}

// read, istenen dosya ve klasörleri okur; yolda gördüğü öbür şeyleri Left'e yazar.
func (p *Package) read(c *catalog.Catalog, wanted []string) error {
	p.Files = source.Files{}
	tree := os.DirFS(c.Root)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%s okunamadı: %s", name, say.Cause(err))
		}
		take := name == "." || slices.ContainsFunc(wanted, func(w string) bool { return within(w, name) })
		if !take && slices.ContainsFunc(wanted, func(w string) bool { return within(name, w) }) {
			_, noModule := fs.Stat(tree, name+"/go.mod")
			take = !strings.ContainsAny(entry.Name()[:1], "._") && (noModule != nil || source.IsTestdata(name))
		}
		switch {
		case !take && entry.IsDir():
			p.Left = append(p.Left, name+"/")
			return fs.SkipDir
		case entry.IsDir():
		case !take || !entry.Type().IsRegular():
			p.Left = append(p.Left, name)
		default:
			if p.Files[name], err = fs.ReadFile(tree, name); err != nil {
				return fmt.Errorf("%s okunamadı: %s", name, say.Cause(err))
			}
		}
		return nil
	})
	embedded := p.Files.Embeds()
	p.leave(".", func(name string) bool { return !slices.Contains(wanted, name) && isClutter(name) && !embedded(name) })
	return err
}

// isClutter, derlenmiş programları, düzenleyici yedeklerini, çizelgeleri ve raporları tanır.
func isClutter(name string) bool {
	kinds := []string{".go", ".mod", ".sum", ".work", ".md", ".txt", ".svg", ".png", ".jpg", ".gif"}
	return !source.IsTestdata(name) && (!slices.Contains(kinds, path.Ext(name)) || strings.HasSuffix(name, ".go.txt"))
}

// within, name'in dir'in kendisi ya da altında olduğunu söyler.
func within(name, dir string) bool { return dir == "." || strings.HasPrefix(name+"/", dir+"/") }

// leave, dir altındaki istenmeyen dosyaları paketten çıkarır. unwanted, dir'e göre yolları alır.
func (p *Package) leave(dir string, unwanted func(name string) bool) {
	for _, name := range p.Files.Names() {
		if within(name, dir) && unwanted(strings.TrimPrefix(name, dir+"/")) {
			p.Left = append(p.Left, name)
			delete(p.Files, name)
		}
	}
}

func (p *Package) warn(format string, args ...any) {
	p.Warnings = append(p.Warnings, fmt.Sprintf(format, args...))
}

// trimWork, pakete girmeyen modülleri go.work'ten siler.
func (p *Package) trimWork() error {
	work, err := modfile.ParseWork("go.work", p.Files["go.work"], nil)
	if err != nil || work.Go == nil {
		return errors.New("go.work okunamıyor; önce şunu çalıştır: go -C cmd/defter tool defter onar")
	}
	for _, use := range work.Use {
		if p.Files[path.Join(strings.ReplaceAll(use.Path, `\`, "/"), "go.mod")] == nil {
			_ = work.DropUse(use.Path) // hiç hata vermez
		}
	}
	work.Cleanup()
	p.Files["go.work"] = modfile.Format(work.Syntax)
	return nil
}
