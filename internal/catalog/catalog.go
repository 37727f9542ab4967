// Package catalog, hangi görevlerin olduğunu ve her birinin ne olduğunu söyler. Bunları bir
// listeden değil, görevlerin yanındaki dosyalardan öğrenir; düzeni docs/mimari.md anlatır.
package catalog

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/workspace"
)

const (
	// Solutions, yanıt ele veren her şeyin klasörüdür; öğretmen silebilir.
	Solutions = "_cozumler"
	// HintsFile, görevin yanındaki ipuçlarıdır.
	HintsFile = "ipuclari.md"
)

// StartOf, öğrencinin değiştirdiği bir dosyanın dokunulmamış kopyasının yeridir; ikisi de görevin klasörüne göredir.
func StartOf(file string) string { return path.Join("testdata/baslangic", file) + ".txt" }

// Catalog, bir deponun dersleri ve görevleridir.
type Catalog struct {
	*workspace.Workspace
	Lessons []*Lesson // önce kitabınkiler, kitaptaki sırayla
}

// Load, root'taki depoyu okur.
func Load(root string) (*Catalog, error) {
	w, err := workspace.Open(root)
	if err != nil {
		return nil, err
	}
	c := &Catalog{Workspace: w}
	rank := func(m workspace.Module) uint { return uint(slices.Index(workspace.Book, m)) } // -1 en sona düşer
	modules := slices.DeleteFunc(slices.Clone(w.Modules), func(m workspace.Module) bool { return m.IsHelper() || m == Practice })
	slices.SortStableFunc(modules, func(a, b workspace.Module) int { return cmp.Compare(rank(a), rank(b)) })
	for _, m := range modules {
		l := &Lesson{Name: m.Name()}
		l.Game = &Unit{Lesson: l, Module: m, Dir: string(m)}
		if !slices.Contains(workspace.Book, m) {
			l.Original = c.originalOf(m)
			if i := slices.IndexFunc(modules, func(other workspace.Module) bool { return other != m && other.Name() == l.Name }); i >= 0 ||
				l.Original != nil || !slices.Contains([]string{"lessons", "projects"}, path.Dir(string(m))) {
				l.Name = string(m)
			}
		}
		c.readExercises(l)
		c.readPractice(l)
		c.Lessons = append(c.Lessons, l)
	}
	return c, nil
}

// originalOf, bir kopyanın aslını alıştırmalarının adlarından bulur. Tek bir ortak ad rastlantı olabilir.
func (c *Catalog) originalOf(m workspace.Module) (original *Lesson) {
	code := c.Read(string(m), source.Exercises)
	if len(source.Funcs(code)) == 0 {
		code = c.Read(string(m), StartOf(source.Exercises))
	}
	funcs, most := source.Funcs(code), 1
	for _, l := range c.Lessons {
		shared := 0
		for _, task := range l.Game.Tasks {
			if slices.Contains(funcs, task.Func[strings.LastIndex(task.Func, ".")+1:]) {
				shared++
			}
		}
		if shared > most && l.Original == nil {
			original, most = l, shared
		}
	}
	return original
}

// Abs, köke göre bir yolun diskteki karşılığıdır.
func (c *Catalog) Abs(parts ...string) string {
	return filepath.Join(c.Root, filepath.FromSlash(path.Join(parts...)))
}

// Read, köke göre yolu verilen dosyayı okur; okunamıyorsa nil verir.
func (c *Catalog) Read(parts ...string) []byte {
	data, _ := os.ReadFile(c.Abs(parts...))
	return data
}

// Course, kursun dersleridir: kitabınkiler ve öğretmenin ekledikleri. Kopyalar, ödev verilmedikçe sayılmaz.
func (c *Catalog) Course(homework []*Task) []*Lesson {
	return slices.DeleteFunc(slices.Clone(c.Lessons), func(l *Lesson) bool {
		set := slices.ContainsFunc(homework, func(task *Task) bool { return task.Unit.Lesson == l })
		return !set && (l.Original != nil || len(l.Tasks()) == 0 && !slices.Contains(workspace.Book, l.Game.Module))
	})
}

// Tasks, derslerin bütün görevlerini sırayla verir.
func Tasks(lessons []*Lesson) []*Task {
	tasks := []*Task{}
	for _, l := range lessons {
		tasks = append(tasks, l.Tasks()...)
	}
	return tasks
}

// Choice, bir adın gösterdiği görevlerdir.
type Choice struct {
	Lesson *Lesson
	Tasks  []*Task
	Whole  bool // yalnızca dersin adı yazılmış
}

// Find, "5", "life" ya da "lessons/05-life" gibi bir dersi ya da "5/2", "5/t3", "5/p" gibi
// bir görevi bulur. "5/t", dersin bütün talimleridir.
func (c *Catalog) Find(name string) (Choice, error) {
	l, err := c.findLesson(name)
	if err == nil {
		return Choice{l, l.Tasks(), true}, nil
	}
	for _, task := range Tasks(c.Lessons) {
		if task.Unit.IsPractice() && task.Dir == path.Clean(strings.ReplaceAll(name, `\`, "/")) {
			return Choice{Lesson: task.Unit.Lesson, Tasks: []*Task{task}}, nil
		}
	}
	// Dersin adında da görevin adında da eğik çizgi olabilir; her bölünüşü deneriz.
	name = strings.TrimRight(strings.ReplaceAll(name, `\`, "/"), "/")
	for at := strings.LastIndex(name, "/"); at > 0; at = strings.LastIndex(name[:at], "/") {
		l, lessonErr := c.findLesson(strings.TrimSpace(name[:at]))
		if lessonErr == nil {
			return l.choose(strings.TrimSpace(name[at+1:]))
		}
		if len(name)-at <= len("/t1") {
			err = lessonErr // "lief/2" yazana "life" önerilsin
		}
	}
	return Choice{}, err
}

func (c *Catalog) findLesson(name string) (*Lesson, error) {
	var modules []workspace.Module
	for _, l := range c.Lessons {
		modules = append(modules, l.Game.Module)
	}
	m, err := workspace.Find(name, modules)
	if err != nil {
		return nil, err
	}
	return c.Lessons[slices.Index(modules, m)], nil
}

func (l *Lesson) choose(label string) (Choice, error) {
	drills := slices.DeleteFunc(l.Tasks(), func(task *Task) bool { return task.Kind == Exercise || task.Kind == Program })
	if strings.EqualFold(label, "t") && len(drills) > 0 {
		return Choice{Lesson: l, Tasks: drills}, nil
	}
	var labels []string
	for _, task := range l.Tasks() {
		if strings.EqualFold(task.Label, label) {
			return Choice{Lesson: l, Tasks: []*Task{task}}, nil
		}
		labels = append(labels, task.Label)
	}
	if len(labels) == 0 {
		return Choice{}, fmt.Errorf("%s dersinde hiç görev yok", l.Name)
	}
	return Choice{}, fmt.Errorf("%s dersinde %.20q diye bir görev yok; olanlar: %s", l.Name, label, strings.Join(labels, ", "))
}
