package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/workspace"
)

// Buradaki iki türün karşılıkları web/src/types.ts içindedir.
type (
	bench struct {
		Dir        string            `json:"dir"`
		ModuleDir  string            `json:"moduleDir"`
		ModulePath string            `json:"modulePath"`
		Files      map[string]string `json:"files"`
		Shown      []string          `json:"shown"`
	}
	taskEntry struct {
		ID           string       `json:"id"`
		Kind         catalog.Kind `json:"kind"`
		Title        string       `json:"title"`
		Dir          string       `json:"dir"`
		File         string       `json:"file"`
		Line         int          `json:"line"`
		Homework     bool         `json:"homework"`
		NeedsMachine string       `json:"needsMachine,omitempty"`
	}
)

// needsMachine, tarayıcıda sınanamayan görevler ve nedenleridir.
var needsMachine = map[string]string{
	"11-hangman/p": "Bu program bir port dinliyor; tarayıcıdaki programlar ağa açılamaz.",
}

// steps, dersin adımlarının klasörleridir.
func (s *site) steps(l *catalog.Lesson) []string {
	dirs, _ := fs.Glob(os.DirFS(s.Root), l.Game.Dir+"/adimlar/*")
	return dirs
}

// writeData, düzenleyicinin açtığı her klasörü ve görevlerin listesini veri/ altına yazar.
func writeData(s *site) (err error) {
	var entries []taskEntry
	for _, l := range s.Course(s.homework) {
		for _, step := range s.steps(l) {
			err = errors.Join(err, s.writeBench(step, l.Game.Module, nil))
		}
		for _, unit := range l.Units() {
			err = errors.Join(err, s.writeBench(unit.Dir, unit.Module, unit.Tasks))
		}
		for _, t := range l.Tasks() {
			entries = append(entries, taskEntry{
				t.ID, t.Kind, t.Title, t.Dir, path.Join(t.Dir, t.Files[0]), t.Line, slices.Contains(s.homework, t), needsMachine[t.ID],
			})
		}
	}
	return errors.Join(err, s.writeJSON("veri/gorevler.json", entries))
}

func (s *site) writeBench(dir string, module workspace.Module, tasks []*catalog.Task) error {
	files, err := source.Read(s.Abs(dir))
	if err != nil {
		return err
	}
	// Öğretmen kendi kopyasında çözmüş ya da gizli test eklemiş olabilir; okura başlangıç gider.
	for _, t := range tasks {
		if start := files[catalog.StartOf(t.Files[0])]; start != nil {
			files[t.Files[0]] = start
		}
		if t.Unit.IsPractice() {
			files = files.Only(func(name string) bool { return catalog.IsGiven(name) || name == t.Files[0] })
		}
	}
	embedded := files.Embeds()
	files = files.Only(func(name string) bool {
		hidden := strings.HasPrefix(name, "adimlar/") || strings.HasPrefix(path.Base(name), "gizli") || source.IsTestdata(name)
		return !hidden && (path.Ext(name) == ".go" || embedded(name))
	})
	b := bench{Dir: dir, ModuleDir: string(module), ModulePath: s.Path(module), Files: map[string]string{}}
	for _, name := range files.Names() {
		b.Files[path.Join(dir, name)] = string(files[name])
		if name != "deneme_test.go" && name != "baslat_test.go" {
			b.Shown = append(b.Shown, path.Join(dir, name))
		}
	}
	first := path.Join(dir, "main.go")
	if module == catalog.Practice {
		first = path.Join(dir, tasks[0].Files[0])
	}
	b.Shown = append([]string{first}, slices.DeleteFunc(b.Shown, func(name string) bool { return name == first })...)
	return s.writeJSON("veri/"+dir+".json", b)
}

func (s *site) writeJSON(name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.write(name, data)
}
