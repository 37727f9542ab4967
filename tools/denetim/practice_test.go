package denetim

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/tutor"
)

// Her biri öğrencinin en az iki görevde kendisinin yazdığı kavramlar.
const written = "slice map struct method pointer interface error closure generic iterator goroutine channel select mutex context defer file json http test package"

var concurrent = []string{"goroutine", "channel", "select", "mutex", "context"}

func TestCourseIsComplete(t *testing.T) {
	c, err := catalog.Load(root)
	must(t, err)
	count, folders := map[string]int{}, map[string]bool{}
	for _, l := range c.Course(nil) {
		var labels []string
		for _, task := range l.Tasks() {
			labels = append(labels, task.Label)
			if !task.Unit.IsPractice() {
				continue
			}
			for _, word := range append([]string{string(task.Kind)}, task.Concepts...) {
				count[word]++
			}
			// puanla, tek başına gelen bir görevi klasörünün adından tanır.
			if folders[path.Base(task.Dir)] {
				t.Errorf("%s: bu adda bir klasör daha var", task.Dir)
			}
			folders[path.Base(task.Dir)] = true
		}
		want := "1 2 3 p"
		for n := max(8, len(labels)-4); n > 0; n-- { // en az sekiz talim, arada boşluk olmadan
			want = fmt.Sprint("t", n, " ", want)
		}
		if l.Name == "09-collatz" {
			want = strings.Replace(want, "2 3 p", "3 2 p", 1) // üçüncüsü daha kolay
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("%s görevleri: %s; beklenen %s", l.Name, got, want)
		}
	}
	for kind := range catalog.KindNames {
		if count[string(kind)] < 16 {
			t.Errorf("%s türünde %d talim var; en az 16 olmalı", kind, count[string(kind)])
		}
	}
	for concept := range strings.FieldsSeq(written) {
		if count[concept] < 2 {
			t.Errorf("%s, %d talimde ya da programda geçiyor; en az 2 olmalı", concept, count[concept])
		}
	}
}

// Her talimin ve programın başlangıcı ile yanlış yanıtları geçmez, çözümleri geçer. -v, öğrencinin
// her birinde ne göreceğini yazar.
func TestPractice(t *testing.T) {
	c, err := catalog.Load(root)
	must(t, err)
	for _, l := range c.Course(nil) {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, name := range []string{l.Game.Dir, "practice/internal"} {
				must(t, os.CopyFS(filepath.Join(dir, name), os.DirFS(c.Abs(name))))
			}
			write(t, filepath.Join(dir, "practice/go.mod"), read(t, root, "practice/go.mod"))
			for _, unit := range l.Practice {
				t.Run(unit.Tasks[0].Label, func(t *testing.T) { prove(t, c, unit.Tasks[0], dir) })
			}
		})
	}
}

// answer, bir görevin klasörünün üstüne kopyalanan dosyalardır.
type answer struct {
	dir   string // köke göre
	right bool
}

func answersTo(t *testing.T, c *catalog.Catalog, task *catalog.Task) []answer {
	answers := []answer{{task.Dir, false}, {path.Join(catalog.Solutions, task.Dir), true}}
	wrong := path.Join(catalog.Solutions, "yanlis", task.Dir)
	entries, _ := os.ReadDir(c.Abs(wrong))
	var names []string
	for _, entry := range entries {
		answers, names = append(answers, answer{path.Join(wrong, entry.Name()), false}), append(names, entry.Name())
	}
	// Satırı silmek derlet'i, hazır bir konuşmayı yazdırmak programı geçirmemeli.
	needed := map[catalog.Kind]string{catalog.Compile: "silinmis", catalog.Program: "sabit"}[task.Kind]
	if len(names) == 0 || needed != "" && !slices.Contains(names, needed) {
		t.Errorf("%s altında yanlış yanıt eksik (%s)", wrong, needed)
	}
	second := path.Join(catalog.Solutions, "ikinci", task.Dir)
	if _, err := os.Stat(c.Abs(second)); err == nil || task.Kind == catalog.Program {
		answers = append(answers, answer{second, true})
	}
	return answers
}

func prove(t *testing.T, c *catalog.Catalog, task *catalog.Task, dir string) {
	runs := 1
	if slices.ContainsFunc(task.Concepts, func(concept string) bool { return slices.Contains(concurrent, concept) }) && task.Kind != catalog.Program {
		runs = 3 // zamanlamaya bağlı bir karar böylece er geç yakalanır
	}
	for _, a := range answersTo(t, c, task) {
		must(t, os.RemoveAll(filepath.Join(dir, task.Dir)))
		for _, layer := range []string{task.Dir, a.dir} {
			files, err := source.Read(c.Abs(layer))
			must(t, err)
			must(t, files.Write(filepath.Join(dir, task.Dir)))
		}
		copied, err := catalog.Load(dir)
		must(t, err)
		choice, err := copied.Find(task.ID)
		must(t, err)
		checker := check.Checker{Catalog: copied, Reuse: check.ReuseNone, Flags: func() []string { return []string{"-count=1"} }}
		for run := range runs {
			o, err := checker.Try(t.Context(), choice.Tasks[0])
			must(t, err)
			told := tutor.Mending(copied, o, 1)
			if o.Build == "" {
				told = tutor.Verdict(copied, o.Verdicts[0], 2) + "\n" + told
			}
			// Derlenmemesi beklenenler yalnızca eksik ya da bilerek bozuk olan başlangıçlardır.
			isStart := a.dir == task.Dir
			builds := !isStart || task.Kind == catalog.Debug || task.Kind == catalog.WriteTest
			if done := o.Verdicts[0].State == check.Done; done != a.right || a.right && o.NeedsMending() || builds != (o.Build == "") {
				t.Errorf("%s: tamam sayıldı: %t, beklenen %t; derlenmesi bekleniyordu: %t\n%s", a.dir, done, a.right, builds, told)
			} else if !a.right && run == 0 {
				t.Logf("%s\n%s", a.dir, strings.TrimSpace(told))
			}
			if o.Build != "" {
				break
			}
		}
	}
}
