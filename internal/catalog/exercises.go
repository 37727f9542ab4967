package catalog

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/workspace"
)

// ExercisePrefix, alıştırma testlerinin adının başıdır. Böyle başlayan her test bir görevdir.
const ExercisePrefix = "TestAlistirma"

// Öğrencinin dosyası derlenmiyor olabilir; açıklamalar bu yüzden ayrıştırıcıyla değil, satır satır aranır.
var exerciseHeading = regexp.MustCompile(`(?m)^(// Alıştırma (\w+).*\n(?://.*\n)*)(?:func (?:\((?:\w+ )?\*?(\w+)\) )?(\w+))?`)

// readExercises, dersin alıştırmalarını testlerinden ve alistirma.go'daki başlıklardan okur.
func (c *Catalog) readExercises(l *Lesson) {
	unit := l.Game
	tasks := map[string]*Task{}
	task := func(label string) *Task {
		if tasks[label] == nil {
			tasks[label] = &Task{
				ID: l.Name + "/" + label, Kind: Exercise, Title: "Alıştırma " + label, Dir: unit.Dir,
				Label: label, Files: []string{source.Exercises}, Test: Test{Name: ExercisePrefix + label}, Unit: unit,
			}
			unit.Tasks = append(unit.Tasks, tasks[label])
		}
		return tasks[label]
	}
	for _, test := range c.exerciseTests(unit.Dir) {
		task(path.Join(path.Dir(test.File), cmp.Or(strings.TrimPrefix(test.Name, ExercisePrefix), "0"))).Test = test
	}
	suggested := map[*Task]int{} // başlangıç kopyasındaki yer; çözülmeleri önerilen sıra budur
	// Başlangıç kopyasındaki alıştırma, testi ya da kendisi silinse de görevdir. Açıklamanın
	// asıl dosyadaki hâli, varsa, kopyadakinden önce gelir.
	for _, file := range []string{StartOf(source.Exercises), source.Exercises} {
		text := lines(c.Read(unit.Dir, file))
		for _, at := range exerciseHeading.FindAllStringSubmatchIndex(text, -1) {
			group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
			if file == source.Exercises && tasks[group(2)] == nil {
				continue
			}
			t := task(group(2))
			t.Text, t.Title = describe(group(1))
			t.Func = cmp.Or(t.Func, strings.TrimPrefix(group(3)+"."+group(4), "."))
			if file == source.Exercises {
				t.Line = strings.Count(text[:at[0]], "\n") + 1
			} else {
				t.InStart, suggested[t] = true, at[0]-len(text)
			}
		}
	}
	slices.SortFunc(unit.Tasks, func(a, b *Task) int {
		return cmp.Or(suggested[a]-suggested[b], ByLabel(a, b))
	})

	solution := path.Join(Solutions, cmp.Or(l.Original, l).Game.Module.Name())
	notes := parseHints(lines(c.Read(unit.Dir, HintsFile)))
	for _, t := range unit.Tasks {
		t.Concepts, t.Hints = append([]string{}, notes[t.Label].concepts...), notes[t.Label].hints
		if _, err := os.Stat(c.Abs(solution, source.Exercises)); err == nil {
			t.Solution = solution
		}
	}
}

// exerciseTests, modülün bu sistemde derlenen bütün alıştırma testleridir.
func (c *Catalog) exerciseTests(dir string) (tests []Test) {
	tree := os.DirFS(c.Abs(dir))
	_ = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return nil // okunamayan klasörü go test bildirir
		}
		if entry.IsDir() {
			if _, err := fs.Stat(tree, name+"/go.mod"); err == nil || workspace.Ignored(path.Join(dir, name)) {
				return fs.SkipDir
			}
		} else if strings.HasSuffix(name, "_test.go") {
			tests = append(tests, c.testsIn(dir, name)...)
		}
		return nil
	})
	return tests
}

func (c *Catalog) testsIn(dir, name string) (tests []Test) {
	text := c.Read(dir, name)
	if !bytes.Contains(text, []byte(ExercisePrefix)) {
		return nil
	}
	if builds, _ := build.Default.MatchFile(c.Abs(dir, path.Dir(name)), path.Base(name)); !builds {
		return nil // başka bir sistemin testi
	}
	// Bozuk bir test dosyasını, ders derlenirken derleyici bildirir.
	file, _ := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Recv == nil && strings.HasPrefix(f.Name.Name, ExercisePrefix) {
			tests = append(tests, Test{f.Name.Name, name, file.Name.Name})
		}
	}
	return tests
}

// lines, dosyanın BOM'suz ve LF ile biten satırlarıdır.
func lines(data []byte) string {
	return strings.ReplaceAll(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n", "\n")
}

// describe, "// Alıştırma 2 (zorlu): Dedektif." diye başlayan yorumdan görevin metnini ve başlığını çıkarır.
func describe(comment string) (text, title string) {
	var plain strings.Builder
	for line := range strings.Lines(comment) {
		line = strings.TrimPrefix(strings.TrimPrefix(line, "//"), " ")
		plain.WriteString(strings.ReplaceAll(line, "\t", "    "))
	}
	text = strings.TrimSpace(plain.String())
	heading, _, _ := strings.Cut(text, "\n")
	_, title, _ = strings.Cut(heading, ": ")
	return text, strings.TrimSuffix(cmp.Or(title, heading), ".")
}
