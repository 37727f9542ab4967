package handout

import (
	"context"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/tutor"
)

// ForStudents, deponun öğrencilere verilecek kopyasıdır.
func ForStudents(ctx context.Context, c *catalog.Catalog) (*Package, error) {
	p, err := collect(c)
	if err != nil {
		return nil, err
	}
	if err := p.tryAdditions(ctx, c); err != nil {
		return nil, err
	}
	p.hideTests(c)
	return p, p.trimHomework(c)
}

// tryAdditions, başlangıç kopyası olmayan görevleri paketteki hâlleriyle sınar; geçiyorlarsa çözümleri de pakettedir.
func (p *Package) tryAdditions(ctx context.Context, c *catalog.Catalog) error {
	additions := func(c *catalog.Catalog) []*catalog.Task {
		return slices.DeleteFunc(catalog.Tasks(c.Lessons), func(task *catalog.Task) bool {
			return task.InStart || p.Files[path.Join(task.Dir, task.Test.File)] == nil
		})
	}
	if len(additions(c)) == 0 {
		return nil
	}
	dir, err := os.MkdirTemp("", "defter-")
	if err != nil {
		return fmt.Errorf("geçici klasör açılamadı: %s", say.Cause(err))
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := p.Files.Write(dir); err != nil {
		return err
	}
	if c, err = catalog.Load(dir); err != nil {
		return err
	}
	tasks := additions(c)
	all, err := tutor.CheckAll(ctx, check.Checker{Catalog: c, Reuse: check.ReuseNone}, unitsOf(tasks))
	if err != nil {
		return err
	}
	for _, task := range tasks {
		if all.State(task) == check.Done {
			p.warn("%s pakette ÇÖZÜLMÜŞ görünüyor: ya çözümün içinde ya da testi herkese puan veriyor. Düzeltip yeniden paketle.", task.ID)
		} else if all[task.Unit].Build != "" && task.Kind != catalog.Compile {
			p.warn("%s pakette derlenmiyor; çözülmüş olup olmadığına bakılamadı.", task.ID)
		}
	}
	return nil
}

func unitsOf(tasks []*catalog.Task) (units []*catalog.Unit) {
	for _, task := range tasks {
		if !slices.Contains(units, task.Unit) {
			units = append(units, task.Unit)
		}
	}
	return units
}

// hideTests, adı gizli ile başlayan testleri ve verilerini çıkarır. alistirma_test.go dışındaki
// alıştırma testleri de, dersin başka testi kalmayacak değilse, gizli sayılır.
func (p *Package) hideTests(c *catalog.Catalog) {
	hide := func(name string) {
		p.Hidden = append(p.Hidden, name)
		delete(p.Files, name)
	}
	for _, name := range p.Files.Names() {
		if strings.HasPrefix(strings.ToLower(path.Base(name)), "gizli") && (source.IsTest(name) || source.IsTestdata(name)) {
			hide(name)
		}
	}
	for _, l := range c.Lessons {
		tests := p.Files.Only(func(name string) bool {
			return within(name, l.Game.Dir) && source.IsTest(name) && slices.ContainsFunc(source.Funcs(p.Files[name]), isExerciseTest)
		})
		for _, name := range tests.Names() {
			if len(tests) > 1 && path.Base(name) != "alistirma_test.go" {
				hide(name)
				p.warn("%s gizli sayıldı; öğrenciler görecekse testlerini alistirma_test.go'ya taşı.", name)
			}
		}
	}
}

func isExerciseTest(name string) bool { return strings.HasPrefix(name, catalog.ExercisePrefix) }

// trimHomework, yalnızca gizli bir testi anan satırları odev.txt'den çıkarır; öğrencide öyle bir görev yoktur.
func (p *Package) trimHomework(c *catalog.Catalog) error {
	visible := func(task *catalog.Task) bool { return !slices.Contains(p.Hidden, path.Join(task.Dir, task.Test.File)) }
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(string(source.Decode(p.Files[catalog.HomeworkFile])))
	var kept []byte
	for line := range strings.Lines(norm.NFC.String(text)) {
		name, _, _ := strings.Cut(line, "#")
		if name = strings.TrimSpace(name); name != "" {
			choice, err := c.Find(name)
			if err != nil {
				return err
			}
			if !slices.ContainsFunc(choice.Tasks, visible) {
				if choice.Whole {
					return fmt.Errorf("%s dersinin bütün alıştırma testleri gizli; en az birini alistirma_test.go'ya koy", choice.Lesson.Name)
				}
				p.warn("%s yalnızca gizli bir testle sınanıyor; öğrencilerin %s dosyasına yazılmadı.", name, catalog.HomeworkFile)
				continue
			}
		}
		kept = append(kept, line...)
	}
	if text != "" {
		p.Files[catalog.HomeworkFile] = kept
	}
	return nil
}
