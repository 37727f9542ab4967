// Bu paket defter'i dışarıdan, gerçek derlemelerle sınar; o yüzden yavaştır.
// Buradaki bütün öğrenciler uydurma örneklerdir.
package sinif

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/tools/internal/repo"
)

var root, defter string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "sinif-")
	if err == nil {
		root, err = repo.Root()
	}
	if err == nil {
		defter, err = repo.Build(root, "cmd/defter", dir)
	}
	code := 1
	if err == nil {
		code = m.Run()
	}
	if err = errors.Join(err, os.RemoveAll(dir)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// files, yoldan içeriğe giden bir dosya ağacıdır.
type files map[string]string

// load, dir'deki verilen dosya ve klasörleri dir'e göre yollarıyla okur.
func load(t testing.TB, dir string, names ...string) files {
	t.Helper()
	tree := files{}
	for _, name := range names {
		must(t, filepath.WalkDir(filepath.Join(dir, name), func(full string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			data, err := os.ReadFile(full)
			tree[filepath.ToSlash(strings.TrimPrefix(full, dir+string(filepath.Separator)))] = string(data)
			return err
		}))
	}
	return tree
}

func text(t testing.TB, parts ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(parts...))
	must(t, err)
	return string(data)
}

func (f files) with(others ...files) files {
	merged := maps.Clone(f)
	for _, other := range others {
		maps.Copy(merged, other)
	}
	return merged
}

func (f files) under(prefix string) files {
	moved := files{}
	for name, content := range f {
		moved[prefix+name] = content
	}
	return moved
}

func (f files) write(t testing.TB, dir string) string {
	t.Helper()
	for name, content := range f {
		name = filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		must(t, os.WriteFile(name, []byte(content), 0o644))
	}
	return dir
}

func (f files) zip(t testing.TB) string {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, NonUTF8: true})
		must(t, err)
		_, err = entry.Write([]byte(f[name]))
		must(t, err)
	}
	must(t, w.Close())
	return out.String()
}

// course, deponun yalnızca verilen modülleri içeren bir kopyasıdır.
func course(t testing.TB, modules ...string) files {
	t.Helper()
	tree := load(t, root, append([]string{"go.mod", "go.sum", "workspace_test.go", "cmd", "internal"}, modules...)...)
	tree["go.work"] = "go 1.26.0\n\nuse (\n\t.\n\t./cmd/defter\n\t./internal\n\t./" + strings.Join(modules, "\n\t./") + "\n)\n"
	return tree
}

func solution(t testing.TB, module string) string {
	return text(t, root, "_cozumler", filepath.Base(module), "alistirma.go")
}

// outcome, bir komutun sonucudur.
type outcome struct {
	stdout, stderr string
	code           int
}

func command(dir string, env []string, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	cmd.Env = append(append(cmd.Environ(), "GOWORK="), env...)
	return cmd
}

func execute(t testing.TB, cmd *exec.Cmd) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// succeed, komutu çalıştırır ve 0 koduyla bitmesini bekler.
func succeed(t testing.TB, dir, program string, args ...string) string {
	t.Helper()
	got := execute(t, command(dir, nil, program, args...))
	if got.code != 0 {
		t.Fatalf("%s %q, %d koduyla bitti:\n%s%s", filepath.Base(program), args, got.code, got.stdout, got.stderr)
	}
	return got.stdout
}

func contains(t testing.TB, what, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%s içinde %q yok:\n%.3000s", what, want, got)
		}
	}
}

// result, JSON çıktısındaki bir öğrencidir.
type result struct {
	Student  string
	Score    int
	MaxScore int `json:"max_score"`
	Seed     uint64
	Similar  []struct{ Student, Task string }
	Tests    []struct {
		Name, Status, Output string
		Score                int
		MaxScore             int `json:"max_score"`
	}
}

// puanla, sınıfı puanlar ve JSON çıktısını okur.
func puanla(t testing.TB, teacher, class string, env []string, args ...string) ([]result, outcome) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "sonuc.json")
	got := execute(t, command(teacher, env, defter, append([]string{"puanla", "-json", file, class}, args...)...))
	if got.code != 0 {
		t.Fatalf("puanla %d koduyla bitti:\n%s", got.code, got.stderr)
	}
	var results []result
	must(t, json.Unmarshal([]byte(text(t, file)), &results))
	return results, got
}
