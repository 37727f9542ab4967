package catalog

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/gogiller/internal/workspace"
)

// Practice, talimlerin ve programların modülüdür. Her görev orada kendi başına bir pakettir:
// practice/05-life/t3-satirlar, practice/05-life/p-karinca.
const Practice workspace.Module = "practice"

// Talimlerin ve programların denetimi.
const (
	CheckTest = "TestDenetim"
	CheckFile = "denetim_test.go"
)

// KindNames, türlerin görev başlıklarında ve kitapta geçen adlarıdır.
var KindNames = map[Kind]string{Compile: "derlet", Debug: "hatayı bul", Write: "yaz", WriteTest: "sına"}

var (
	practiceDir     = regexp.MustCompile(`^(t\d+|p)-`)
	practiceHeading = regexp.MustCompile(`(?m)^// (?:Talim \d+ \((.+?)\)|Kendin yaz): .*\n(?://.*\n)*`)
)

// IsGiven, bir talimin ya da programın klasöründeki dosyanın öğrencinin değil, bizim olduğunu söyler.
func IsGiven(file string) bool {
	return path.Ext(file) != ".go" || strings.HasPrefix(file, "testdata/") || strings.HasPrefix(file, "verilen/") ||
		slices.Contains([]string{"verilen.go", "baslat_test.go", CheckFile}, file)
}

// Written, bir talimin ya da programın klasöründe öğrenciye ait olan dosyalardır; kendi açtıkları da.
func (c *Catalog) Written(dir string) (files []string) {
	_ = fs.WalkDir(os.DirFS(c.Abs(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && workspace.Ignored(name) {
			return fs.SkipDir
		} else if err == nil && !entry.IsDir() && !IsGiven(name) && !workspace.Ignored(name) {
			files = append(files, name)
		}
		return nil
	})
	return files
}

// Untouched, öğrencinin bir talime ya da programa daha başlamadığını söyler.
func (c *Catalog) Untouched(task *Task) bool {
	return slices.Equal(c.Written(task.Dir), task.Files) &&
		SameCode(c.Read(task.Dir, task.Files[0]), c.Read(task.Dir, StartOf(task.Files[0])))
}

// SameCode, iki dosyanın satır sonları, girintiler ve boş satırlar dışında aynı olduğunu söyler.
func SameCode(a, b []byte) bool {
	squeeze := func(data []byte) (kept []string) {
		for line := range strings.Lines(lines(data)) {
			if line = strings.TrimSpace(line); line != "" {
				kept = append(kept, line)
			}
		}
		return kept
	}
	return slices.Equal(squeeze(a), squeeze(b))
}

// readPractice, dersin talimlerini ve programını okur.
func (c *Catalog) readPractice(l *Lesson) {
	entries, _ := os.ReadDir(c.Abs(string(Practice), l.Name))
	for _, entry := range entries {
		match := practiceDir.FindStringSubmatch(entry.Name())
		if match == nil || !entry.IsDir() {
			continue
		}
		unit := &Unit{Lesson: l, Module: Practice, Dir: path.Join(string(Practice), l.Name, entry.Name())}
		task := &Task{ID: l.Name + "/" + match[1], Label: match[1], Dir: unit.Dir, Unit: unit}
		// Öğrencinin bir görevin yanına aldığı kopya ("t3-ad - Kopya") ikinci bir görev değildir.
		taken := slices.ContainsFunc(l.Practice, func(u *Unit) bool { return u.Tasks[0].ID == task.ID })
		if !taken && c.describePractice(task) {
			unit.Tasks, l.Practice = []*Task{task}, append(l.Practice, unit)
		}
	}
	slices.SortStableFunc(l.Practice, func(a, b *Unit) int { return ByLabel(a.Tasks[0], b.Tasks[0]) })
}

// describePractice, görevi öğrencinin dosyasının başındaki yorumdan tanır; tanıyamazsa false döndürür.
func (c *Catalog) describePractice(t *Task) bool {
	for _, file := range []string{"talim.go", "talim_test.go", "main.go"} {
		for _, name := range []string{StartOf(file), file} {
			text := lines(c.Read(t.Dir, name))
			at := practiceHeading.FindStringSubmatchIndex(text)
			if at == nil {
				continue
			}
			t.Text, t.Title = describe(text[at[0]:at[1]])
			t.Files, t.Kind, t.InStart = []string{file}, Program, t.InStart || name != file
			for kind, word := range KindNames {
				if at[2] >= 0 && word == text[at[2]:at[3]] {
					t.Kind = kind
				}
			}
			if name == file {
				t.Line = strings.Count(text[:at[0]], "\n") + 1
			}
		}
		if t.Files != nil {
			break
		}
	}
	t.Test = Test{Name: CheckTest}
	if _, err := os.Stat(c.Abs(t.Dir, CheckFile)); err == nil {
		t.Test.File = CheckFile
	}
	if _, err := os.Stat(c.Abs(Solutions, t.Dir)); err == nil {
		t.Solution = path.Join(Solutions, t.Dir)
	}
	note := parseHints(lines(c.Read(t.Dir, HintsFile)))[t.Label]
	t.Concepts, t.Hints = append([]string{}, note.concepts...), note.hints
	return t.Files != nil
}
