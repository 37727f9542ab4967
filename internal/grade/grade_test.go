package grade

import (
	"strings"
	"testing"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/sample"
	"example.com/gogiller/internal/sandbox"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/submission"
)

// Buradaki testler hiçbir şey derlemez; örnek bir sınıfın bütün yolunu tools/sinif sınar.

func firstLesson(t *testing.T) *lesson {
	c, err := catalog.Load(sample.Repo(t, map[string]string{
		"lessons/01-bagels/main.go": "package main\n", "lessons/01-bagels/oyun_test.go": "package main\nvar n = len(\"\")\n",
	}))
	if err != nil {
		t.Fatal(err)
	}
	l, err := loadLesson(c, c.Lessons[0].Game, c.Lessons[0].Game.Tasks)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestFind(t *testing.T) {
	l := firstLesson(t)
	solved := strings.Replace(sample.Start, "panic(todo)", "return 2 * n", 1)
	for name, test := range map[string]struct {
		handIn map[string]string
		want   Problem
	}{
		"tek dosya":     {map[string]string{"a/b/alistirma.go": solved}, ""},
		"CRLF":          {map[string]string{"alistirma.go": strings.ReplaceAll(solved, "\n", "\r\n")}, ""},
		"kopyada çözüm": {map[string]string{"01-bagels/alistirma.go": sample.Start, "kopya/alistirma.go": solved}, ""},
		"iki çözüm":     {map[string]string{"a/alistirma.go": solved, "b/alistirma.go": strings.Replace(solved, "2 * n", "n + n", 1)}, Ambiguous},
		"başka bir şey": {map[string]string{"main.go": "package main\n"}, Missing},
	} {
		files, dir := source.Files{}, t.TempDir()
		for file, text := range test.handIn {
			files[file] = []byte(text)
		}
		if err := files.Write(dir); err != nil {
			t.Fatal(err)
		}
		f := newFinder(submission.Open(submission.Student{Paths: []string{dir}}), []*lesson{l})
		all, err := f.candidates(l)
		if err != nil {
			t.Fatal(err)
		}
		chosen, mark, _ := f.choose(l, all)
		code := l.completed(chosen)
		if mark.Problem != test.want || test.want == "" && (string(code[source.Exercises]) != solved || code["main.go"] == nil) {
			t.Errorf("%s: sorun %q, dosyalar %q; beklenen sorun %q", name, mark.Problem, code.Names(), test.want)
		}
	}
}

func TestInspect(t *testing.T) {
	l := firstLesson(t)
	for code, want := range map[string]string{
		`import "C"`: "cgo", "//go:linkname a b": "go:linkname", "func len() {}": "len adı", "func min() {}\nfunc cap() {}": "",
	} {
		if got := l.inspect(source.Files{"a.go": []byte("package main\n" + code + "\n")}); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("inspect(%q) = %q; beklenen %q", code, got, want)
		}
	}
}

func TestExplain(t *testing.T) {
	for want, result := range map[string]sandbox.Result{
		"test geçmedi\nf(1) = 2":        {Output: "    a_test.go:3: f(1) = 2\nFAIL\n"},
		"test bitmeden çıktı":           {Output: "PASS\n", OK: true},
		"olabilir\ndenenen çağrı: f(1)": {Output: "\n=== CAGRI f(1)\n", Stopped: sandbox.TooSlow},
	} {
		if got := (workbench{dir: t.TempDir()}).explain(result); !strings.Contains(got, want) {
			t.Errorf("explain(%+v) = %q; içinde beklenen %q", result, got, want)
		}
	}
}
