package main

import (
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/internal/gotest"
	"example.com/gogiller/internal/transcript"
)

// Hakemin bütününü, gerçek derleyiciyle ve deftere karşı, web/test/parity.test.ts sınar.

func TestLogTellsWhoseFaultItIs(t *testing.T) {
	const begun = "\x16=== RUN   TestA\n\x16--- PASS: TestA (0.00s)\n\x16=== NAME  \n\x16=== RUN   TestB\n"
	tests := []struct {
		name   string
		end    ending
		status gotest.Status
		stop   transcript.Stop
		prints []string
	}{
		{"satırı yarım bırakan", ending{Output: begun + "yarım\x16--- PASS: TestB (0.00s)\n\x16PASS\n"}, gotest.Passed, 0, []string{"yarım"}},
		{"geçmiş gibi yazan", ending{Output: begun + "--- PASS: TestB (0.00s)\nPASS\n"}, gotest.Failed, transcript.Quit, nil},
		{"alt testi geçen", ending{Output: begun + "\x16--- PASS: TestB/x (0.00s)\n", Code: 1, Stop: "time"}, gotest.Failed, transcript.TooSlow, nil},
		{"bellek", ending{Output: begun, Code: 1, Stop: "memory"}, gotest.Failed, transcript.NoMemory, nil},
		{"sel", ending{Output: begun + "a\n", Code: 1, Stop: "flood"}, gotest.Failed, transcript.Flood, []string{"a"}},
	}
	for _, test := range tests {
		var log testLog
		log.ran("p", test.end)
		results := gotest.Read(log.result(), "/p").Results
		if len(results) != 2 || results[0].Status != gotest.Passed || results[1].Status != test.status ||
			results[1].Stop != test.stop || !slices.Equal(results[1].Prints, test.prints) {
			t.Errorf("%s: %+v; TestA geçmeli, TestB %q, %q, %q olmalıydı", test.name, results, test.status, test.stop, test.prints)
		}
	}
}

func TestGameTestsAreChosenOnlyWhenTheyMatter(t *testing.T) {
	start := map[string]string{
		"d/alistirma.go": "package main\n", "d/rules.go": "package main\n", "d/deneme_test.go": "package main\nfunc guard() {}\nfunc TestGuard() {}\n",
		"d/alistirma_test.go": "package main\nfunc TestAlistirma1() { guard() }\nfunc TestAlistirma2() {}\n",
		"d/rules_test.go":     "package main\nimport \"math/rand/v2\"\nfunc play() { count := 1 }\n",
		"d/main_test.go":      "package main\nfunc TestMain() { exec.Command() }\n",
	}
	for _, test := range []struct {
		file, added string
		chosen      bool
	}{
		{"alistirma.go", "func count() {}", false},
		{"alistirma.go", "func play() {}", true},
		{"alistirma.go", "var rand = 4", true},
		{"alistirma.go", "func min() {}", true},
		{"rules.go", "// değişti", true},
		{"yeni.go", "package main", true},
	} {
		q := question{Task: task{Kind: "alistirma", File: "d/alistirma.go"}, Bench: bench{Dir: "d", Files: start}, Files: maps.Clone(start)}
		q.Files["d/"+test.file] += test.added
		want := []string{"d/alistirma_test.go", "d/deneme_test.go"}
		if test.chosen {
			want = append(want, "d/rules_test.go")
		}
		got, skipped := q.chooseTests("TestAlistirma1")
		if !slices.Equal(got, want) {
			t.Errorf("%s dosyasına %q eklenince seçilenler %q; beklenen %q", test.file, test.added, got, want)
		}
		if want := []string{"TestAlistirma2", "TestGuard"}; !test.chosen && !slices.Equal(skipped, want) {
			t.Errorf("atlananlar %q; beklenen %q", skipped, want)
		}
	}
}

// Go yenilenince bu test kalırsa tools/go.mod içindeki x/tools sürümü ile analyzers da yenilenmelidir.
func TestVetFindsWhatGoTestFinds(t *testing.T) {
	files := map[string]string{
		"m/go.mod":     "module m\n\ngo 1.26.0\n",
		"m/say/say.go": "package say\n\nimport \"fmt\"\n\nfunc Loud(format string, args ...any) { fmt.Printf(format, args...) }\n",
		"m/a_test.go":  "package a_test\n\nimport (\n\t\"m\"\n\t\"testing\"\n)\n\nfunc Testkucuk(t *testing.T) { t.Errorf(\"%d\", a.F) }\n",
		"m/a.go": `package a

import (
	"errors"
	"fmt"
	"m/say"
	"sync/atomic"
)

func F(n int, s string, err error, c int32) bool {
	fmt.Println("çift satır\n")
	fmt.Printf(s)
	say.Loud("%d", s)
	c = atomic.AddInt32(&c, 1)
	return n != 1 || n != 2 || string(n) == s || F == nil || errors.As(err, n)
}
`,
	}
	root := t.TempDir()
	for name, text := range files {
		if err := os.MkdirAll(path.Join(root, path.Dir(name)), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path.Join(root, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	goSays := func(args ...string) string {
		cmd := exec.Command("go", args...)
		cmd.Dir = path.Join(root, "m")
		cmd.Env = append(cmd.Environ(), "GOWORK=off")
		out, _ := cmd.CombinedOutput() // go test'in kalması bekleniyor
		return strings.TrimSpace(string(out))
	}
	v, c := newVet(), bench{Dir: "m", ModuleDir: "m", ModulePath: "m"}.code(files, []string{"m/a_test.go"})
	for _, name := range c.imports("m") {
		var err error
		if v.exports[name], err = os.ReadFile(goSays("list", "-export", "-f", "{{.Export}}", name)); err != nil {
			t.Fatal(err)
		}
	}
	sorted := func(output string) []string {
		lines := strings.Split(strings.ReplaceAll(output, "./", ""), "\n")
		return slices.Sorted(slices.Values(slices.DeleteFunc(lines, func(line string) bool { return !strings.Contains(line, ".go:") })))
	}
	if got, want := sorted(v.run(c, "m")), sorted(goSays("test", ".")); !slices.Equal(got, want) || len(want) < 8 {
		t.Errorf("hakemin bulguları:\n%s\ngo test'inkiler:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestFormat(t *testing.T) {
	if a := formatSource("package a\nvar x=1"); a.Source == nil || *a.Source != "package a\n\nvar x = 1\n" {
		t.Errorf("kod biçimlenmedi: %+v", a)
	}
	// Sütun baytla sayılsaydı 19 olurdu.
	a := formatSource("package a\nvar ç = \"🥕ğ\" )\n")
	if a.Source != nil || len(a.Findings) != 1 || a.Findings[0].Line != 2 || a.Findings[0].Column != 15 {
		t.Errorf("hata 2. satırın 15. sütununda olmalıydı: %+v", a)
	}
}
