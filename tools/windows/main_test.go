//go:build windows

// Bu paket oyunları ve defter'i Windows'ta, kullanıcının yaptığı gibi dışarıdan dener.
// Linux'ta `bash .ci/wine` onu Wine altında çalıştırır. Buradaki öğrenciler uydurmadır.
package windows

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gogiller/tools/internal/repo"
)

// root deponun köküdür. Programlar ve kopyalar home'da, her seferinde aynı yerde durur; böylece Go,
// değişmeyeni yeniden derlemez.
var root, home string

func TestMain(m *testing.M) {
	if err := build(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// build, oyunları ve defter'i derler.
func build() (err error) {
	if root, err = repo.Root(); err != nil {
		return err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	home = filepath.Join(cache, "gogiller", "deneme")
	modules, err := repo.Modules(root)
	if err != nil {
		return err
	}
	args := []string{"build", "-ldflags=-s -w", "-o", home + `\`, "./cmd/defter"}
	for _, module := range modules {
		args = append(args, "./"+module)
	}
	if output, err := command(root, "go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("programlar derlenemedi: %w\n%s", err, output)
	}
	return nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, parts ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(parts...))
	must(t, err)
	return string(data)
}

// write, dosyayı Not Defteri gibi yerinde ve CRLF ile kaydeder.
func write(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o755))
	must(t, os.WriteFile(name, []byte(crlf(text)), 0o644))
}

func crlf(text string) string { return strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(text) }

func command(dir, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	return cmd
}

// built, derlediğimiz programlardan birini dir'de çalıştıracak komuttur.
func built(dir, name string, args ...string) *exec.Cmd {
	return command(dir, filepath.Join(home, name+".exe"), args...)
}

func defter(dir string, args ...string) *exec.Cmd { return built(dir, "defter", args...) }

// expect, komutun çıkış kodunu ve yazdıklarını denetler; yazdıklarını döndürür.
func expect(t *testing.T, cmd *exec.Cmd, code int, wants ...string) string {
	t.Helper()
	var output strings.Builder
	if cmd.Stderr = &output; cmd.Stdout == nil {
		cmd.Stdout = &output
	}
	what := fmt.Sprint(filepath.Base(cmd.Path), cmd.Args[1:])
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != code {
		t.Fatalf("%s: %v; beklenen çıkış kodu %d\n%s", what, err, code, &output)
	}
	shows(t, what, output.String(), wants...)
	return output.String()
}

// shows, metinleri got'ta arar. ! ile başlayan metin orada olmamalıdır.
func shows(t *testing.T, what, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if text, banned := strings.CutPrefix(want, "!"); strings.Contains(got, text) == banned {
			t.Errorf("%s: %q tutmadı:\n%.3000s", what, want, got)
		}
	}
}
