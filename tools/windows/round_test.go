//go:build windows

package windows

import (
	"archive/zip"
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const (
	exercises = "lessons/01-bagels/alistirma.go"
	drill     = "practice/01-bagels/t1-fis/talim.go"
	program   = "practice/01-bagels/p-makas/main.go"
)

// answers, 1. dersin çözümüdür; first, ilk alıştırmanın başına eklenir.
func answers(t *testing.T, first string) string {
	const head = "func hasRepeat(guess string) bool {"
	return strings.Replace(read(t, root, "_cozumler/01-bagels/alistirma.go"), head, head+first, 1)
}

// copyFirstWeek, deponun yalnızca ilk haftaya gereken kısmını kopyalar.
func copyFirstWeek(t *testing.T, to string) {
	for _, dir := range []string{
		"cmd", "internal", "lessons/01-bagels", "practice/01-bagels", "practice/internal",
		"_cozumler/01-bagels", "_cozumler/practice/01-bagels", "_cozumler/uretecler/01-bagels",
	} {
		must(t, os.CopyFS(filepath.Join(to, dir), os.DirFS(filepath.Join(root, dir))))
	}
	for _, file := range []string{"go.mod", "go.sum", "workspace_test.go", "practice/go.mod"} {
		write(t, filepath.Join(to, file), read(t, root, file))
	}
	write(t, filepath.Join(to, "go.work"), "go 1.26.0\n\nuse (\n.\n./cmd/defter\n./internal\n./lessons/01-bagels\n./practice\n)\n")
}

// Bir hafta: öğretmen dağıtır, öğrenci çalışıp teslim eder, öğretmen puanlar.
func TestRound(t *testing.T) {
	desk := filepath.Join(home, "masa")
	teacher, student := filepath.Join(desk, "Öğretmenin kopyası"), filepath.Join(desk, "Çağrı'nın ödevi")
	class := filepath.Join(desk, "Şube B teslimleri")
	must(t, errors.Join(os.RemoveAll(desk), os.MkdirAll(class, 0o755)))
	copyFirstWeek(t, teacher)
	write(t, filepath.Join(teacher, "odev.txt"), "\uFEFF1/t1\n1\n1/p\n")
	write(t, filepath.Join(teacher, exercises), answers(t, ""))

	expect(t, defter(teacher, "dagit", `..\1. hafta.zip`), 0, "_cozumler/", "!Dikkat")
	archive, err := zip.OpenReader(filepath.Join(desk, "1. hafta.zip"))
	must(t, err)
	must(t, errors.Join(os.CopyFS(student, archive), archive.Close()))
	if read(t, student, exercises) != read(t, root, exercises) {
		t.Fatalf("dağıtılan alıştırmalar başlangıç hâlinde değil:\n%q", read(t, student, exercises))
	}

	study(t, student)
	expect(t, defter(student, "teslim", filepath.Join(class, "Çağrı Işık.zip")), 0, "✓ 01-bagels/t1", "✓ 01-bagels/3")
	grade(t, teacher, class)
}

func study(t *testing.T, dir string) {
	// TestProgram art arda süreç başlatır; yüklü bir makinede Wine, defter'in tanıdığı 10 saniyeyi aşabilir.
	t.Setenv("GOFLAGS", os.Getenv("GOFLAGS")+" -skip=TestProgram")
	watch(t, dir)
	expect(t, defter(dir, "sina", "1/3", `.\practice\01-bagels\t1-fis\`), 1, "✓ 01-bagels/3", "· 01-bagels/t1")

	mine := read(t, dir, exercises)
	expect(t, defter(dir, "sifirla", "1/2"), 0, "_yedek")
	backups, err := filepath.Glob(filepath.Join(dir, "_yedek", "*", exercises+".txt"))
	if err != nil || len(backups) != 1 || read(t, backups[0]) != mine {
		t.Errorf("yedekler %q, hata %v; öğrencinin yazdıklarını tutan tek bir yedek bekleniyordu", backups, err)
	}
	if reset := read(t, dir, exercises); reset != crlf(reset) {
		t.Errorf("sifirla satır sonlarını karıştırdı: %q", reset)
	}
	expect(t, command(dir, "go", "test", "-timeout=5m", "-run=TestModules/01-bagels", "."), 1, "01-bagels/2 ödev verilmiş", "Puan: 2/5")

	write(t, filepath.Join(dir, exercises), mine)
	for _, file := range []string{drill, program} {
		write(t, filepath.Join(dir, file), read(t, root, "_cozumler", file))
	}
}

// watch, izle açıkken önce derlenmeyen, sonra bitmeyen, sonra da doğru bir yanıt kaydeder.
func watch(t *testing.T, dir string) {
	cmd := command(dir, "go", "tool", "defter", "izle", "1/1")
	out, outErr := cmd.StdoutPipe()
	in, inErr := cmd.StdinPipe()
	cmd.Stderr = cmd.Stdout
	must(t, errors.Join(outErr, inErr, cmd.Start()))
	quit := func() { fmt.Fprint(in, "yeter\r\n") }
	defer time.AfterFunc(12*time.Minute, quit).Stop() // beklenen ekran gelmezse test asılı kalmasın
	defer func() {
		quit()
		must(t, cmd.Wait())
	}()
	lines := bufio.NewScanner(out)
	see := func(want string) {
		t.Helper()
		shown := ""
		for !strings.Contains(shown, want) {
			if !lines.Scan() {
				t.Fatalf("izle %q demedi:\n%s", want, shown)
			}
			shown += lines.Text() + "\n"
		}
		shows(t, "izle", shown, "!\x1b", "!\r", "!\uFFFD")
	}

	see("Alıştırma 1 seni bekliyor")
	fmt.Fprint(in, "İpucu\r\n")
	see("İpucu 1/3")
	write(t, filepath.Join(dir, exercises), answers(t, " fazla := 1"))
	see("declared and not used: fazla")
	see("bool { fazla := 1")
	write(t, filepath.Join(dir, exercises), answers(t, " for {}"))
	see("Sınanıyor")
	write(t, filepath.Join(dir, exercises), answers(t, ""))
	see("✓ Alıştırma 1 tamam")
}

// grade, Çağrı'nın tesliminin yanına, ikinci alıştırması bitmeyen iki teslim koyar ve sınıfı puanlar.
func grade(t *testing.T, dir, class string) {
	const head = "func easyClues(guess, secret string) string {"
	for name, fault := range map[string]string{
		"Döngü Gül": " for {}",
		// Wine, iş nesnesinin bellek sınırını uygulamaz. Hakem de durdurmazsa obur 1 GB'ta kalır.
		"Obur İlker": " var all [][]byte; for range 64 { all = append(all, make([]byte, 16<<20)) }; for { all[0][0]++ }",
	} {
		write(t, filepath.Join(class, name, "alistirma.go"), strings.Replace(answers(t, ""), head, head+fault, 1))
	}
	expect(t, defter(dir, "puanla", "-tohum", "7", "-sure", "20s", "-csv", `..\notlar.csv`, "-json", `..\sonuç.json`, class),
		0, "yalıtılmadan")
	shows(t, "çizelge", read(t, dir, "../notlar.csv"), "\nÇağrı Işık;", "\nDöngü Gül;", "\nObur İlker;")

	var results []struct {
		Student string
		Score   int
		Tests   []struct{ Name, Output string }
	}
	must(t, json.Unmarshal([]byte(read(t, dir, "../sonuç.json")), &results))
	scores, reasons := map[string]int{}, map[string]string{}
	for _, result := range results {
		scores[result.Student] = result.Score
		for _, test := range result.Tests {
			reasons[result.Student] += test.Name + ": " + test.Output + "\n"
		}
	}
	if want := map[string]int{"Çağrı Işık": 5, "Döngü Gül": 2, "Obur İlker": 2}; !maps.Equal(scores, want) {
		t.Errorf("puanlar %v; beklenen %v\n%v", scores, want, reasons)
	}
	shows(t, "sonsuz döngü", reasons["Döngü Gül"], "süre doldu", "easyClues(", "!bellek")
	shows(t, "obur", reasons["Obur İlker"], "bellek sınırı aşıldı", "easyClues(", "!süre doldu")
}
