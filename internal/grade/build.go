package grade

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gogiller/internal/gotest"
	"example.com/gogiller/internal/sandbox"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/transcript"
)

//go:embed referee/referee.go
var refereeSource []byte

const (
	refereeName   = "defterhakem" // hakemin geçici kopyadaki paket ve dosya adı
	wrapperPrefix = "TestDefter_"
	buildMemoryMB = 2048
)

// toolchain, öğrenci kodunu derleyen go komutudur.
type toolchain struct {
	program string
	env     []string
}

// newToolchain, öğretmenin Go'sunu ve önbelleklerini bulur. Derleme ağa çıkmaz,
// başka bir Go sürümü indirmez ve C derleyicisi çalıştırmaz.
func newToolchain(ctx context.Context, root string) (toolchain, error) {
	cmd := exec.CommandContext(ctx, "go", "env", "GOROOT", "GOCACHE", "GOMODCACHE")
	cmd.Dir = root
	out, err := cmd.Output()
	values := strings.Split(string(out), "\n")
	if err != nil || len(values) < 3 {
		return toolchain{}, errors.New("go komutu çalıştırılamadı; Go kurulu ve PATH'te olmalı")
	}
	return toolchain{filepath.Join(values[0], "bin", "go"), append(os.Environ(),
		"GOROOT="+values[0], "GOCACHE="+values[1], "GOMODCACHE="+values[2], "GOOS=", "GOARCH=",
		"GOENV=off", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off", "CGO_ENABLED=0",
		"GOFLAGS=-mod=readonly -buildvcs=false -pgo=off",
		"GOGC=400", // derleyici ve bağlayıcı kısa yaşar; çöp toplamaya daha az zaman ayırsınlar
	)}, nil
}

// buildError, kodun derlenmediğini söyler; metni derleyicinin iletisidir.
type buildError string

func (e buildError) Error() string { return string(e) }

// workbench, bir dersin bir hâlinin derlendiği geçici klasördür. Kaynak src'de,
// test programları bin'de durur.
type workbench struct {
	toolchain
	lesson  *lesson
	dir     string
	timeout time.Duration // tek bir go komutu için
}

func (w workbench) src() string { return filepath.Join(w.dir, "src") }

func (w workbench) goCommand(ctx context.Context, args ...string) (string, error) {
	result, err := sandbox.Run(ctx, sandbox.Job{
		Args: append([]string{w.program}, args...), Dir: w.src(), Env: append(slices.Clip(w.env), "GOTMPDIR="+w.dir),
		Timeout: w.timeout, MemoryMB: buildMemoryMB,
	})
	switch {
	case err != nil:
		return "", err
	case result.Stopped == sandbox.TooSlow:
		return "", buildError(fmt.Sprintf("derleme %.0f saniyede bitmedi", w.timeout.Seconds()))
	case !result.OK:
		return result.Output, buildError(w.tellBuild(result.Output))
	}
	return result.Output, nil
}

func (w workbench) tellBuild(output string) string {
	return transcript.TellBuild(strings.ReplaceAll(output, w.src()+string(filepath.Separator), ""), w.source, 3)
}

// source, iletilerin altında gösterilecek satırları verir. Testlerinkiler gösterilmez: gizli olabilirler.
func (w workbench) source(file string) []byte {
	if _, hidden := w.lesson.tests[file]; hidden || !filepath.IsLocal(file) {
		return nil
	}
	data, err := os.ReadFile(filepath.Join(w.src(), file))
	if err != nil && w.lesson.single { // talimler satırlarını kendi klasörlerine göre bildirir
		data, _ = os.ReadFile(filepath.Join(w.src(), w.lesson.exercises[0].dir(), file))
	}
	return data
}

// prepare, kodu önce testler ve hakem olmadan derler: böyle derlenen kod, ne testlerin
// değişkenlerine ne hakeme erişebilir. Sonra hakemi her pakete import ettirir.
func (w workbench) prepare(ctx context.Context, code source.Files) error {
	if found := w.lesson.inspect(code); found != "" {
		return buildError(say.Line(found))
	}
	if err := errors.Join(w.lesson.support.Write(w.src()), code.Write(w.src())); err != nil {
		return err
	}
	// -export paketleri derler ama bağlamaz; go build'den ucuzdur. # ile başlayan
	// satırlar hata iletisine karışmaz.
	args := []string{"list", "-export", "-deps", "-f", `{{if and .Module .Module.Main}}# {{.ImportPath}} {{.Name}}{{end}}`}
	if w.lesson.single {
		args = append(args, "./...")
	} else {
		args = append(args, ".")
	}
	for _, dir := range w.lesson.testDirs() {
		if slices.ContainsFunc(code.Names(), func(name string) bool { return source.IsCode(name) && path.Dir(name) == dir }) {
			args = append(args, "./"+dir)
		}
	}
	packages, err := w.goCommand(ctx, args...)
	if err != nil {
		return err
	}
	added := source.Files{refereeName + "/referee.go": refereeSource}
	for line := range strings.Lines(packages) {
		if rest, ours := strings.CutPrefix(strings.TrimSpace(line), "# "+w.lesson.path); ours {
			dir, name, _ := strings.Cut(rest, " ")
			added[path.Join("."+dir, refereeName+".go")] = fmt.Appendf(nil, "package %s\nimport _ %q\n", name, w.refereePath())
		}
	}
	return added.Write(w.src())
}

func (w workbench) refereePath() string { return w.lesson.path + "/" + refereeName }

// compile, dir paketinin test programını tests ile derler ve w.dir'e göre yolunu verir.
// go vet'in bulduğu bir yanlış derlemeyi durdurmaz; vet ile bildirilir.
func (w workbench) compile(ctx context.Context, dir string, tests source.Files) (program, vet string, err error) {
	files := maps.Clone(tests)
	for _, e := range w.lesson.exercises {
		if e.dir() != dir {
			continue
		}
		name := path.Join(dir, refereeName+"_"+e.pkg+"_test.go")
		if files[name] == nil {
			files[name] = fmt.Appendf(nil, "package %s\nimport (\n\"testing\"\n%s %q\n)\n", e.pkg, refereeName, w.refereePath())
		}
		files[name] = fmt.Appendf(files[name], "func %s%s(t *testing.T) { %s.Run(t, %[2]s, %[4]s) }\n",
			wrapperPrefix, e.test, refereeName, cmp.Or(e.generator, "nil"))
	}
	if err := files.Write(w.src()); err != nil {
		return "", "", err
	}
	program = filepath.Join("bin", dir, "ders.test.exe") // uzantıyı Windows ister, öbürleri aldırmaz
	args := []string{"test", "-c", "-ldflags=-s -w", "-o", filepath.Join(w.dir, program), "./" + dir}
	output, err := w.goCommand(ctx, args...)
	if err != nil && gotest.FromVet(output) {
		vet = w.tellBuild(output)
		_, err = w.goCommand(ctx, append(args, "-vet=off")...)
	}
	if err != nil {
		for name := range files {
			_ = os.Remove(filepath.Join(w.src(), name)) // daha az testle yeniden denenebilsin
		}
	}
	return program, vet, err
}
