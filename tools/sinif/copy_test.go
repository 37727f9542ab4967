package sinif

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCopy(t *testing.T) {
	const project = "projects/fourops"
	dir, outside := course(t, bagels, project).write(t, t.TempDir()), t.TempDir()
	for _, target := range []string{"Ödevim 1", "başka/Ödevim 1", filepath.Join(outside, "con")} {
		succeed(t, dir, defter, "kopyala", "fourops", target)
		if !filepath.IsAbs(target) {
			target = filepath.Join(dir, target)
		}
		contains(t, "kopyanın paketleri", succeed(t, target, "go", "list", "-f", "{{.Imports}}", "."), "example.com/kopya-")
		succeed(t, target, "go", "test", "-run", "Alistirma", ".")
	}
	contains(t, "modüller", succeed(t, dir, "go", "list", "-m"), "kopya-odevim-1\n", "kopya-odevim-1-2\n")

	refuses := func(target, want string) {
		before := load(t, dir, ".")
		got := execute(t, command(dir, nil, defter, "kopyala", "1", target))
		_, err := os.Stat(filepath.Join(dir, "yeni"))
		if got.code != 1 || !strings.Contains(got.stderr, want) || !maps.Equal(before, load(t, dir, ".")) || err == nil {
			t.Errorf("kopyala 1 %.30q = %+v; iz bırakmadan %q demeliydi", target, got, want)
		}
	}
	refuses("Ödevim 1", "zaten var")
	refuses(bagels+"/içi", "kendi içine")
	refuses("yeni/"+strings.Repeat("u", 300), "oluşturulama")
	files{"go.work": "use ("}.write(t, dir)
	refuses("yeni/kopya", "onar")
}

func TestRepair(t *testing.T) {
	const project = "projects/fourops"
	dir := course(t, bagels, project).write(t, t.TempDir())
	load(t, filepath.Join(root, project), ".").write(t, filepath.Join(dir, "Benim Oyunum"))
	contains(t, "onar", succeed(t, filepath.Join(dir, "Benim Oyunum"), "go", "tool", "defter", "onar", "."), "kopya-benim-oyunum", "go.work'e eklendi")
	contains(t, "kopyanın paketleri", succeed(t, dir, "go", "list", "-f", "{{.Imports}}", "./Benim Oyunum"), "kopya-benim-oyunum/internal/")

	work := text(t, dir, "go.work")
	lesson := load(t, filepath.Join(root, bagels), ".")
	for name, damage := range map[string]files{
		"aynı adla eklenmiş kopya": lesson.under("a/").with(files{"go.work": work + "use ./a\n"}),
		"silinmiş klasör":          {"go.work": work + "use ./yok\n"},
		"Türkçe modül adı":         lesson.with(files{"go.mod": "module ödevim\ngo 1.26.0\n"}).under("b/").with(files{"go.work": work + "use ./b\n"}),
		"virgüllü sürüm":           lesson.with(files{"go.mod": "module c\ngo 1,26\n"}).under("c/").with(files{"go.work": work + "use ./c\n"}),
		"BOM'lu go.mod":            lesson.with(files{"go.mod": "\uFEFF" + lesson["go.mod"]}).under("d/").with(files{"go.work": work + "use ./d\n"}),
		"kurulu olmayan Go":        lesson.with(files{"go.mod": "module e\ngo 1.999.0\n"}).under("e/").with(files{"go.work": work + "use ./e\n"}),
		"BOM'lu go.work":           {"go.work": "\uFEFF" + work},
		"okunamayan go.work":       {"go.work": "use ("},
	} {
		damage.write(t, dir)
		if execute(t, command(dir, []string{"GOTOOLCHAIN=local"}, "go", "vet", "./"+bagels)).code == 0 && damage["b/go.mod"] == "" {
			t.Errorf("%s: çalışma alanı bozulmadı", name)
		}
		succeed(t, dir, "go", "-C", "cmd/defter", "tool", "defter", "onar")
		succeed(t, dir, "go", "list", "-deps", "work")
		contains(t, name, succeed(t, dir, "go", "tool", "defter", "onar"), "Onarılacak bir şey yok")
	}
	if text(t, dir, bagels, "go.mod") != lesson["go.mod"] || text(t, dir, "go.work.bozuk") != "use (" {
		t.Error("asıl dersin adı değişti ya da eski go.work saklanmadı")
	}
}

func TestCopyToHome(t *testing.T) {
	dir, home := course(t, bagels).write(t, t.TempDir()), t.TempDir()
	for _, args := range [][]string{{"kopyala", "1", "~/benim"}, {"onar", `~\benim`}} {
		got := execute(t, command(dir, []string{"HOME=" + home, "USERPROFILE=" + home}, defter, args...))
		if got.code != 0 || strings.Contains(got.stdout, `"~`) {
			t.Errorf("%q = %+v; ~ ev klasörü sayılmalıydı", args, got)
		}
	}
	contains(t, "kopya", text(t, home, "benim", "go.mod"), "module example.com/kopya-benim\n")
}

func TestRepairLeavesToUser(t *testing.T) {
	dir := course(t, bagels).write(t, t.TempDir())
	files{
		"çalışma notları/main.go": "package main\n",
		"bozuk/go.mod":            "module bozuk\nrequir x\n",
		"go.work":                 text(t, dir, "go.work") + "use ./bozuk\n",
	}.write(t, dir)
	got := execute(t, command(dir, nil, defter, "onar"))
	if got.code != 1 || strings.Contains(got.stdout, "Onarılacak bir şey yok") {
		t.Errorf("onar = %+v; kalan sorunları söyleyip 1 ile çıkmalıydı", got)
	}
	contains(t, "onar", got.stderr, `"çalışma notları"`, "başına _ koy", "bozuk/go.mod, 2. satır")
	if err := os.Rename(filepath.Join(dir, "çalışma notları"), filepath.Join(dir, "_çalışma notları")); err != nil {
		t.Fatal(err)
	}
	succeed(t, dir, "go", "list", "./...", "./"+bagels)
}
