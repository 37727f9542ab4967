package terminaltest

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/gogiller/tools/internal/terminal"
)

const leet = "lessons/06-leet"

// leetDisplay, bu teste özel bir X sunucusu başlatır ve ona bağlanacak ortamı döndürür.
func leetDisplay(t *testing.T) []string {
	t.Helper()
	for _, name := range []string{"xclip", "Xvfb"} {
		if _, err := exec.LookPath(name); err != nil {
			if os.Getenv("CI") != "" {
				t.Fatalf("%s yok; CI'da gerçek pano testi atlanamaz", name)
			}
			t.Skipf("%s yok; gerçek pano testi için xclip ve xvfb paketlerini kur", name)
		}
	}
	// Sunucu boş bir ekran numarası seçer ve hazır olunca onu çıktısına yazar.
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "64x64x8")
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM) // ona bağlı xclip'ler de kapanır
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb başlamadı: %v", err)
	}
	return []string{"DISPLAY=:" + strings.TrimSpace(number), "PATH=" + os.Getenv("PATH")}
}

// leetFakeClipboard, PATH'e verilen betiği çalıştıran bir xclip koyar.
// calls, onun kaç kez çağrıldığını söyler.
func leetFakeClipboard(t *testing.T, script string) (env []string, calls func() int) {
	t.Helper()
	dir := t.TempDir()
	text := "#!/bin/sh\necho >> \"$0.calls\"\nPATH=/usr/bin:/bin\n" + script + "\n"
	if err := os.WriteFile(filepath.Join(dir, "xclip"), []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
	return []string{"PATH=" + dir}, func() int {
		log, _ := os.ReadFile(filepath.Join(dir, "xclip.calls")) // dosya yoksa hiç çağrılmamıştır
		return len(log)
	}
}

func TestLeetRealClipboard(t *testing.T) {
	env := leetDisplay(t)
	p := startWith(t, terminal.Options{Env: env}, leet, "-basit")
	for _, test := range [][2]string{{"leetspeak", "L3375P34K"}, {"üç çay 🥕", "ÜÇ Ç4Y 🥕"}} {
		p.typeLine(test[0])
		p.wantText(test[1] + "\n  (panoya kopyalandı)")
		p.waitUntil("panoda "+test[1], func() bool {
			paste := exec.Command("xclip", "-out", "-selection", "clipboard")
			paste.Env = env
			got, _ := paste.Output() // xclip panoyu arka planda devralır; ilk deneme erken olabilir
			return string(got) == test[1]
		})
	}
	p.typeLine("yeter")
	p.wantExit(0)
}

func TestLeetBrokenClipboardCostsOneNote(t *testing.T) {
	tests := []struct {
		name, script, note string
		calls              int
	}{
		{"yok", "", "pano bulunamadı", 0},
		{"hata verir", "echo 'cannot open display' >&2; exit 1", "panoya yazılamadı", 1},
		{"takılır", "while kill -0 $PPID; do sleep 0.1; done", "pano yanıt vermiyor", 1},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			env, calls := leetFakeClipboard(t, test.script)
			if test.script == "" {
				env = []string{"PATH=" + t.TempDir()}
			}
			p := startWith(t, terminal.Options{Env: env}, leet, "-basit")
			p.typeLine("tost")
			p.waitFor("  7057\n  Not: " + test.note)
			p.typeLine("sos")
			p.wantText("devam ediyoruz.\n\n> sos\n  505\n\n>")
			p.must(p.EndInput())
			p.wantExit(0)
			if got := calls(); got != test.calls {
				t.Errorf("pano %d kez çağrıldı; beklenen %d", got, test.calls)
			}
		})
	}
}

// WSL'de pano clip.exe'dir ve UTF-8'i bozar; xclip de kuruluysa kütüphane onu seçer.
func TestLeetUnderWSL(t *testing.T) {
	for programs, want := range map[string]string{
		"clip.exe powershell.exe":       "Ç4Y\n  Not: WSL panosu",
		"clip.exe powershell.exe xclip": "Ç4Y\n  (panoya kopyalandı)",
	} {
		dir := t.TempDir()
		for name := range strings.FieldsSeq(programs) {
			if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\nread -r text\nexit 0\n"), 0o755); err != nil {
				t.Fatal(err)
			}
		}
		p := startWith(t, terminal.Options{Env: []string{"PATH=" + dir}}, leet, "-basit")
		p.typeLine("tost")
		p.waitFor("7057\n  (panoya kopyalandı)")
		p.typeLine("çay")
		p.waitFor(want)
	}
}

func TestLeetFilterLeavesTheClipboardAlone(t *testing.T) {
	const want = "Y373R"
	tests := []struct {
		name    string
		options terminal.Options
		args    []string
	}{
		{"argüman", terminal.Options{}, []string{"-basit", "yeter"}},
		{"girdi boru", terminal.Options{PipeIn: true}, []string{"-basit"}},
		{"çıktı boru", terminal.Options{PipeOut: true}, []string{"-basit"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			env, calls := leetFakeClipboard(t, "cat > /dev/null")
			test.options.Env = env
			p := startWith(t, test.options, leet, test.args...)
			if !p.Exited() {
				p.typeLine("yeter")
				p.wantText(want) // girdi bitmeden gelmeli
				p.must(p.EndInput())
			}
			p.wantExit(0)
			// Yazılanın yankısı dışında ekranda yalnızca çeviri olmalı.
			if got := strings.TrimPrefix(p.Text(), "yeter\n"); got != want || strings.Contains(p.Raw(), "\x1b") {
				t.Errorf("çıktı %q; beklenen yalnızca %q", p.Raw(), want)
			}
			if calls() > 0 {
				t.Error("süzgeç panoya dokundu")
			}
		})
	}
}
