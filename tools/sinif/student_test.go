package sinif

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestStatus(t *testing.T) {
	const carrot = "lessons/03-carrot"
	dir := course(t, bagels, chohan, carrot).with(files{
		bagels + "/alistirma.go": strings.Replace(answers("os.Exit(3)", ""), "var words", "panic(todo); var words", 1),
		chohan + "/yarim.go":     "package main\nfunc {",
		"odev.txt":               "3",
	}).write(t, t.TempDir())
	// Gerçek komutla, üstelik bir alt klasörden.
	got := succeed(t, filepath.Join(dir, carrot), "go", "tool", "defter")
	contains(t, "durum", strings.Join(strings.Fields(got), " "),
		"01-bagels 1 ✗ yanlış 2 · bekliyor 3 ✓ tamam", "02-chohan ✗ derlenmiyor", "3 · bekliyor ödev",
		"Alıştırma 1 seni bekliyor", "go tool defter izle 03-carrot")

	near := execute(t, command(dir, nil, defter, "izle", "bagles"))
	if near.code != 2 || !strings.Contains(near.stderr, "demek istedin: 01-bagels") {
		t.Errorf("izle bagles = %+v; 2 kodu ve bir öneri bekleniyordu", near)
	}
}

func TestWatch(t *testing.T) {
	dir := course(t, bagels).with(load(t, root, "_cozumler/01-bagels")).write(t, t.TempDir())
	cmd := command(dir, nil, defter, "izle", "1")
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	stop := func() { _ = cmd.Process.Kill() }
	defer time.AfterFunc(3*time.Minute, stop).Stop()
	defer func() { stop(); _ = cmd.Wait() }()
	lines := bufio.NewScanner(out)
	screen := func(until string) (shown string) {
		for !strings.Contains(shown, until) && lines.Scan() {
			shown += lines.Text() + "\n"
		}
		return shown
	}
	save := func(code string) {
		files{".yeni": code}.write(t, dir)
		must(t, os.Rename(filepath.Join(dir, ".yeni"), filepath.Join(dir, bagels, "alistirma.go")))
	}

	first := screen("Ctrl-C")
	contains(t, "ilk ekran", first, "Alıştırma 1 seni bekliyor", "İpucu:", "strings.Count")
	if strings.Contains(first, "_cozumler") || strings.Contains(first, "\x1b") {
		t.Errorf("çözülmeden çözüm gösterildi ya da boruya kaçış kodu yazıldı:\n%s", first)
	}
	save(answers("fazla := 1", ""))
	contains(t, "derleme hatası", screen("Ctrl-C"), "derlenmiyor", "declared and not used: fazla")
	save(answers("return false", ""))
	contains(t, "yanlış yanıt", screen("Ctrl-C"), "Alıştırma 1 henüz olmadı", `hasRepeat("112") = false`)
	save(answers("for {}", ""))
	screen("Sınanıyor")
	save(answers("", "")) // süren sınamanın bitmesi beklenmez
	contains(t, "son ekran", screen("Ctrl-C"), "Hepsi tamam", "_cozumler/01-bagels/alistirma.go")
	files{"input.go": strings.ReplaceAll(text(t, dir, bagels, "input.go"), `"yeter"`, `"bitti"`)}.write(t, filepath.Join(dir, bagels))
	contains(t, "bozulan oyun", screen("geçmiyor"), "Oyunun kendi testi geçmiyor")
}
