package sinif

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// survivors, komut satırında marker geçen süreçlerdir.
func survivors(marker string) (found []string) {
	names, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, name := range names {
		if line, _ := os.ReadFile(name); strings.Contains(string(line), marker) {
			found = append(found, name)
		}
	}
	return found
}

// Aynı öğrenci bir yalıtımla, bir de yalıtımsız puanlanır. İkinci çalıştırma,
// yoklamaların gerçekten bir şey görebildiğini de gösterir.
func TestIsolation(t *testing.T) {
	server, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { must(t, server.Close()) }()
	home := files{"sinav.txt": "örnek"}.write(t, t.TempDir())
	teacher := course(t, bagels).with(load(t, root, "_cozumler/01-bagels")).write(t, t.TempDir())
	class := files{"Komşu/not.txt": "örnek"}.write(t, t.TempDir())
	marker := fmt.Sprint("60.", os.Getpid())
	probe := fmt.Sprintf(`
		child := exec.Command("/bin/sh", "-c", "sleep %s & wait")
		child.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		saw := fmt.Sprint("çocuk:", child.Start() == nil, " ortam:", os.Getenv("ORNEK_SIR") != "")
		_, err := net.Dial("tcp", %q)
		saw += fmt.Sprint(" ağ:", err == nil)
		for _, name := range []string{%q, %q, %q} {
			_, err := os.Stat(name)
			saw += fmt.Sprint(" dosya:", err == nil)
		}
		panic(saw)`, marker, server.Addr(), home+"/sinav.txt", teacher+"/_cozumler", class+"/Komşu/not.txt")
	files{"Meraklı/alistirma.go": answers(probe, "")}.write(t, class)

	goOnly := filepath.Join(strings.TrimSpace(succeed(t, teacher, "go", "env", "GOROOT")), "bin")
	for name, test := range map[string]struct {
		path string
		open bool
	}{"yalıtımla": {os.Getenv("PATH"), false}, "yalıtımsız": {goOnly, true}} {
		t.Run(name, func(t *testing.T) {
			if !test.open && os.Getenv("CI") == "" && exec.Command("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true").Run() != nil {
				t.Skip("bubblewrap burada çalışmıyor")
			}
			results, got := puanla(t, teacher, class, []string{"PATH=" + test.path, "ORNEK_SIR=örnek"})
			check(t, results[1], sample{points: "011", reasons: []string{
				fmt.Sprintf("çocuk:true ortam:false ağ:%t dosya:%[1]t dosya:%[1]t dosya:%[1]t", test.open),
			}})
			if noticed := strings.Contains(got.stderr, "yalıtılmadan"); noticed != test.open {
				t.Errorf("yalıtım uyarısı %t; beklenen %t:\n%s", noticed, test.open, got.stderr)
			}
			if left := survivors(marker); len(left) > 0 {
				t.Errorf("öğrencinin başlattığı süreçler yaşıyor: %q", left)
			}
		})
	}
}

func TestInterrupt(t *testing.T) {
	teacher, scratch := course(t, bagels).write(t, t.TempDir()), t.TempDir()
	marker := fmt.Sprint("61.", os.Getpid())
	class := files{"Uykucu/alistirma.go": answers(`exec.Command("sleep", "`+marker+`").Run()`, "")}.write(t, t.TempDir())
	old := files{"notlar.csv": "eski notlar"}.write(t, t.TempDir())
	cmd := command(teacher, []string{"TMPDIR=" + scratch}, defter, "puanla", "-sure", "1m", "-csv", old+"/notlar.csv", class)
	must(t, cmd.Start())
	for limit := time.Now().Add(2 * time.Minute); len(survivors(marker)) == 0 && time.Now().Before(limit); {
		time.Sleep(20 * time.Millisecond)
	}
	if len(survivors(marker)) == 0 {
		t.Error("öğrencinin süreci hiç başlamadı; kesilecek bir şey yok")
	}
	must(t, cmd.Process.Signal(os.Interrupt))
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("Ctrl-C sonrası %v; 130 kodu bekleniyordu", err)
	}
	left, _ := os.ReadDir(scratch)
	if len(left)+len(survivors(marker)) > 0 || text(t, old, "notlar.csv") != "eski notlar" {
		t.Errorf("geride %v ve %q kaldı ya da eski çizelge değişti", left, survivors(marker))
	}
}

func TestIsolationCanBeDemanded(t *testing.T) {
	teacher, bin := course(t, bagels).write(t, t.TempDir()), t.TempDir()
	must(t, os.WriteFile(bin+"/bwrap", []byte("#!/bin/sh\necho 'bwrap: loopback: Failed RTM_NEWADDR' >&2\nexit 1\n"), 0o755))
	class := files{"Örnek/alistirma.go": answers("", "")}.write(t, t.TempDir())
	got := execute(t, command(teacher, []string{"PATH=" + bin + ":" + os.Getenv("PATH")}, defter, "puanla", "-yalit", class))
	if got.code != 1 || got.stdout != "" {
		t.Errorf("yalıtım yokken -yalit puanlamamalıydı: %+v", got)
	}
	contains(t, "neden", got.stderr, "Failed RTM_NEWADDR")
}
