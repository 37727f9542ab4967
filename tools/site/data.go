package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/handout"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/tutor"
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
		Func         string       `json:"func,omitempty"`
		Homework     bool         `json:"homework"`
		NeedsMachine string       `json:"needsMachine,omitempty"`
		Solution     string       `json:"solution,omitempty"`
	}
)

// needsMachine, tarayıcıda sınanamayan görevler ve nedenleridir.
var needsMachine = map[string]string{
	"11-hangman/p": "Bu program bir port dinliyor; tarayıcıdaki programlar ağa açılamaz.",
}

// whyNotHere, görev tarayıcıda sınanamıyorsa nedenini verir.
func whyNotHere(book *handout.Package, t *catalog.Task) string {
	if slices.Contains(book.Hidden, path.Join(t.Dir, t.Test.File)) {
		return "Bu görevin testi yalnızca öğretmeninde var."
	}
	return needsMachine[t.ID]
}

// steps, dersin adımlarının klasörleridir.
func (s *site) steps(l *catalog.Lesson) []string {
	dirs, _ := fs.Glob(os.DirFS(s.Root), l.Game.Dir+"/adimlar/*")
	return dirs
}

// writeData, düzenleyicinin açtığı her klasörü, görevlerin listesini ve çözümleri veri/ altına yazar.
func writeData(s *site) error {
	// Öğretmen kendi kopyasında çözmüş ya da gizli test eklemiş olabilir; okura `dagit`'in verdiği gider.
	book, err := handout.ForStudents(context.Background(), s.Catalog)
	if err != nil {
		return err
	}
	for _, warning := range book.Warnings {
		fmt.Fprintln(os.Stderr, "Uyarı:", warning)
	}
	if err := os.RemoveAll(filepath.Join(s.dir, "veri")); err != nil {
		return err
	}
	var entries []taskEntry
	for _, l := range s.Course(s.homework) {
		for _, step := range s.steps(l) {
			err = errors.Join(err, s.writeBench(book.Files, step, l.Game.Module, nil))
		}
		for _, unit := range l.Units() {
			err = errors.Join(err, s.writeBench(book.Files, unit.Dir, unit.Module, unit.Tasks))
		}
		for _, t := range l.Tasks() {
			entry := taskEntry{
				ID: t.ID, Kind: t.Kind, Title: t.Title, Dir: t.Dir, File: path.Join(t.Dir, t.Files[0]), Line: t.Line, Func: t.Func,
				Homework: slices.Contains(s.homework, t), NeedsMachine: whyNotHere(book, t),
			}
			if solution, missing := tutor.Solution(s.Catalog, t); s.solutions && missing == nil {
				entry.Solution = "veri/cozum/" + t.ID + ".json"
				err = errors.Join(err, s.writeJSON(entry.Solution, solution))
			}
			entries = append(entries, entry)
		}
	}
	return errors.Join(err, s.writeJSON("veri/gorevler.json", entries))
}

func (s *site) writeBench(book source.Files, dir string, module workspace.Module, tasks []*catalog.Task) error {
	files := source.Files{}
	for name, data := range book {
		if inner, ok := strings.CutPrefix(name, dir+"/"); ok && !strings.HasPrefix(inner, "adimlar/") && !source.IsTestdata(inner) {
			files[inner] = data
		}
	}
	embedded := files.Embeds()
	files = files.Only(func(name string) bool { return path.Ext(name) == ".go" || embedded(name) })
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
	// Sekmelerin sırası: açılacak dosya, kod, testler, veri.
	rank := func(name string) int {
		isCode := path.Ext(name) == ".go"
		return slices.Index([]bool{name == first, isCode && !strings.HasSuffix(name, "_test.go"), isCode, true}, true)
	}
	slices.SortStableFunc(b.Shown, func(a, b string) int { return rank(a) - rank(b) })
	return s.writeJSON("veri/"+dir+".json", b)
}

func (s *site) writeJSON(name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.write(name, data)
}
