package sinif

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gogiller/tools/internal/terminal"
)

func TestWatchThroughPipes(t *testing.T) {
	s := newStudent(t)
	cmd := command(s.dir, nil, defter, "izle", "1")
	out, outErr := cmd.StdoutPipe()
	in, inErr := cmd.StdinPipe()
	must(t, errors.Join(outErr, inErr, cmd.Start()))
	stop := func() { _ = cmd.Process.Kill() }
	defer time.AfterFunc(3*time.Minute, stop).Stop()
	defer stop()
	lines := bufio.NewScanner(out)
	screen := func(until string, wants ...string) {
		t.Helper()
		shown := ""
		for !strings.Contains(shown, until) && lines.Scan() {
			shown += lines.Text() + "\n"
		}
		shows(t, "izle", shown, append(wants, until, "!\x1b")...)
	}
	const end = "Ctrl-C"

	screen(end, "Alıştırma 1 seni bekliyor", "hatta boş olabilir", "!İpucu", "!cozum")
	fmt.Fprintln(in, "İpucu")
	screen(end, "İpucu 1/3")
	fmt.Fprintln(in, "sonra")
	screen(end, "Alıştırma 2 seni bekliyor", "!İpucu")
	s.save("alistirma.go", answers("fazla := 1", ""))
	screen(end, "derlenmiyor", "declared and not used: fazla")
	s.save("alistirma.go", answers("return false", ""))
	screen(end, "Alıştırma 1 henüz olmadı", `hasRepeat("112") = false`)

	dir := filepath.Join(s.dir, bagels)
	must(t, os.Rename(dir, filepath.Join(s.dir, "_tatil")))
	screen("bekliyorum")
	must(t, os.Rename(filepath.Join(s.dir, "_tatil"), dir))
	screen("Alıştırma 1 henüz olmadı")
	screen(end)

	s.save("alistirma.go", answers("for {}", ""))
	screen("Sınanıyor")
	s.save("alistirma.go", answers("", "")) // süren sınamanın bitmesi beklenmez
	screen("Hepsi tamam", "cozum 01-bagels/1", "!süre doldu")
	s.save("input.go", strings.ReplaceAll(text(t, dir, "input.go"), `"yeter"`, `"bitti"`))
	screen("Oyunun kendi testi geçmiyor")
	fmt.Fprintln(in, "yeter")
	must(t, cmd.Wait())
}

func TestWatchInTerminal(t *testing.T) {
	s := newStudent(t)
	blank := text(t, s.dir, bagels, "alistirma.go")
	s.save("alistirma.go", strings.Replace(answers("", ""), "var words", "panic(todo); var words", 1))
	files{"odev.txt": "1/2"}.write(t, s.dir)
	term, err := terminal.Start(terminal.Options{Dir: s.dir, Env: append(os.Environ(), "GOWORK=", "TERM=xterm")}, defter, "izle")
	if errors.Is(err, terminal.ErrUnsupported) {
		t.Skip(err)
	}
	must(t, err)
	defer term.Close()
	see := func(key, until string, wants ...string) {
		t.Helper()
		must(t, errors.Join(term.Send(key), term.WaitFor(until), term.WaitFor("Ctrl-C")))
		shows(t, "ekran", term.Text(), wants...)
	}

	see("", "Alıştırma 2 seni bekliyor", "Çocuk menüsü", `easyClues("45", "12")`, "!İpucu")
	see("\x1b[Ai", "İpucu 1/3") // ok tuşu Esc sayılmaz, ardından gelen tuşu da yutmaz
	see("i", "İpucu 2/3")
	see("l", "Dedektif", "✓ 01-bagels/1", "· 01-bagels/2")
	s.save("alistirma.go", strings.Replace(answers("", ""), "for n := 100", "panic(todo); for n := 100", 1))
	see("", "Alıştırma 3 seni bekliyor", "Alıştırma 2 tamam", "Ödev bitti", "!başka bir bölüm", "!İpucu")
	s.save("alistirma.go", strings.Replace(blank, "panic(todo)", "return True", 1))
	see("", "undefined: True", "Boşa giden tahmin", "return True", "birlikte derlenir", "!✗ yanlış")
	must(t, term.Resize(60, 20))
	see("iii", "İpucu 3/3", "Boşa giden tahmin", "devamı dosyada", "alistirma.go:")
	must(t, term.Send("q"))
	if code, err := term.Wait(); code != 0 || err != nil || term.State() != (terminal.State{}) {
		t.Errorf("q'dan sonra çıkış kodu %d, hata %v, terminal %+v", code, err, term.State())
	}
}
