package sinif

import (
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/tools/internal/repo"
)

func TestClass(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("örnek sınıftaki bazı adlar Windows'ta dosya adı olamaz")
	}
	teacher := course(t, bagels, chohan, "lessons/03-carrot").with(load(t, root, "_cozumler"), files{
		"odev.txt": "1\n02-chohan\n", bagels + "/gizli_test.go": extraTest,
	}).write(t, t.TempDir())
	class, out, scratch := t.TempDir(), t.TempDir(), t.TempDir()
	students := samples(t)
	for _, student := range students {
		student.handIn.write(t, class)
	}
	files{"yoklama.txt": "öğrenci değil"}.write(t, class)
	students = append(students, sample{name: "Bağ kuran", points: "0000 000", reasons: []string{"yapılmamış", "sembolik bağlar izlenmedi"}})
	linked := load(t, filepath.Join(root, bagels), ".")
	delete(linked, "alistirma.go")
	linked.write(t, filepath.Join(class, "Bağ kuran/01-bagels"))
	must(t, os.Symlink(filepath.Join(class, "=1+1/01-bagels/alistirma.go"), filepath.Join(class, "Bağ kuran/01-bagels/alistirma.go")))
	must(t, os.Symlink(filepath.Join(class, "=1+1/02-chohan"), filepath.Join(class, "Bağ kuran/02-chohan")))
	before := load(t, class, ".")

	results, got := puanla(t, teacher, class, []string{"TMPDIR=" + scratch},
		"-sure", "5", "-csv", out+"/notlar.csv", "-html", out+"/rapor.html")

	if len(results) != len(students) {
		t.Errorf("%d öğrenci puanlandı; beklenen %d", len(results), len(students))
	}
	var names []string
	for _, r := range results {
		names = append(names, r.Student)
	}
	for _, student := range students {
		t.Run(student.name, func(t *testing.T) {
			i := slices.Index(names, student.name)
			if i < 0 {
				t.Fatalf("öğrenci listede yok: %q", names)
			}
			check(t, results[i], student)
		})
	}
	alike := func(student string) string { return fmt.Sprint(results[slices.Index(names, student)].Similar) }
	contains(t, "benzerler", alike("Çözümleri getiren"), "{_cozumler 01-bagels/")
	if got := alike("Dokunmayan"); got != "[]" {
		t.Errorf("dokunulmamış ders kopya sayıldı: %s", got)
	}
	order := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !slices.Contains([]string{"cgo", "Çöken", "Derin", "İki aday", "Rar", "Şişen zip", "Zipli"}, name)
	})
	if got, want := strings.Join(order, ","), "cgo,Çöken,Derin,İki aday,Rar,Şişen zip,Zipli"; got != want {
		t.Errorf("sıra %s; beklenen %s", got, want)
	}
	if !maps.Equal(before, load(t, class, ".")) {
		t.Error("puanlama teslimleri değiştirdi")
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("geçici dosyalar kaldı: %v", left)
	}
	contains(t, "ilerleme", got.stderr, "yoklama.txt", fmt.Sprintf("[%d/%[1]d]", len(students)))
	contains(t, "tablo", strings.Join(strings.Fields(got.stdout), " "), "öğrenci 01-bagels 02-chohan puan",
		"Oyunu bozan 4! 3 100,0", "Eksik - 3 42,9", "Derlenmeyen D 3 42,9", "sembolik bağlar izlenmedi")

	sheet := text(t, out, "notlar.csv")
	contains(t, "CSV", sheet, "\uFEFFöğrenci;01-bagels;02-chohan;puan\r\n", `'=1+1;4;3;"100,0"`, `<b>Ayşe;4;3;"100,0"`, `"A;""B""";4;3;`,
		`Çöken;3;3;"85,7"`, `Eksik;eksik;3;"42,9"`, `İki aday;iki aday;3;"42,9"`, `Rar;açılamadı;açılamadı;"0,0"`)
	reader := csv.NewReader(strings.NewReader(sheet))
	reader.Comma = ';'
	if rows, err := reader.ReadAll(); err != nil || len(rows) != len(students)+2 { // başlık ve sahipsiz dosya
		t.Errorf("CSV'de %d satır var (%v); beklenen %d", len(rows), err, len(students)+2)
	}
	page := text(t, out, "rapor.html")
	contains(t, "HTML", page, "&lt;b&gt;Ayşe", "&lt;script&gt;", "declared and not used: fazla", "en çok zorlandığı")
	if strings.Contains(page, "<b>") || strings.Contains(page, "<script") || strings.Contains(got.stdout+got.stderr, "\x1b") {
		t.Error("öğrencinin metni sayfaya etiket ya da terminale komut olarak girdi")
	}
	if keep := os.Getenv("SINIF_CIKTI"); keep != "" { // çıktılara gözle bakmak için
		files{"notlar.csv": sheet, "rapor.html": page, "tablo.txt": got.stdout}.write(t, keep)
	}
}

func check(t *testing.T, got result, want sample) {
	t.Helper()
	points, outputs := "", ""
	for i, test := range got.Tests {
		if i > 0 && path.Dir(test.Name) != path.Dir(got.Tests[i-1].Name) {
			points += " "
		}
		points, outputs = points+fmt.Sprint(test.Score), outputs+test.Output+"\n"
		if test.MaxScore != 1 || test.Status != []string{"failed", "passed"}[test.Score] || test.Score == 0 && test.Output == "" {
			t.Errorf("tutarsız ya da nedensiz sonuç: %+v", test)
		}
	}
	if points != want.points || got.Score != strings.Count(points, "1") || got.MaxScore != len(got.Tests) {
		t.Errorf("puanlar %s (%d/%d); beklenen %s\n%s", points, got.Score, got.MaxScore, want.points, outputs)
	}
	contains(t, "çıktı", outputs, want.reasons...)
	if len(want.reasons) == 0 && strings.TrimSpace(outputs) != "" {
		t.Errorf("beklenmeyen çıktı: %s", outputs)
	}
}

// Her dersin kopyala ile yapılmış kopyası, puanlama ortamında da tanınır, derlenir ve geçer.
func TestEveryLesson(t *testing.T) {
	modules, err := repo.Modules(root)
	must(t, err)
	teacher, class := course(t, modules...).write(t, t.TempDir()), t.TempDir()
	for i, module := range modules {
		target := filepath.Join(class, "Örnek", fmt.Sprint("Ödevim ", i))
		succeed(t, teacher, defter, "kopyala", module, target)
		name := func(dir string) string { return strings.Fields(text(t, dir, "go.mod"))[1] }
		files{"alistirma.go": strings.ReplaceAll(solution(t, module), name(filepath.Join(root, module)), name(target))}.write(t, target)
	}
	results, got := puanla(t, teacher, class, nil)
	check(t, results[0], sample{points: strings.TrimSpace(strings.Repeat("111 ", len(modules)))})
	if strings.Contains(got.stderr, "sende de") || strings.Contains(got.stderr, "senin kopyanda") {
		t.Errorf("kitabın dersleri uyarı aldı:\n%s", got.stderr)
	}
}

func TestGradingRefuses(t *testing.T) {
	teacher := course(t, bagels).write(t, t.TempDir())
	class := files{"Örnek/not.txt": "", "Zipli.zip": ""}.write(t, t.TempDir())
	for _, test := range []struct {
		args []string
		code int
		want string
	}{
		{nil, 2, "tek bir klasör"},
		{[]string{"-xml", "a", class}, 2, "Böyle bir bayrak yok"},
		{[]string{"-sure", "-3", class}, 2, "-sure 100ms ile 1h"},
		{[]string{"-csv", "a", "-json", "a", class}, 2, "ayrı bir dosya"},
		{[]string{class + "/yok"}, 1, "böyle bir dosya ya da klasör yok"},
		{[]string{class + "/Zipli.zip"}, 1, "Zipli.zip"},
		{[]string{"-csv", "-html", class}, 2, "bayrağa benziyor"},
		{[]string{class, "-csv"}, 2, "değer ister"},
		{[]string{"-tohum", "elma", class}, 2, "-tohum"},
		{[]string{"-moodle", "a.csv", class}, 2, "-liste"},
		{[]string{"-csv", "odev.txt", class}, 1, "ödevin ya da kitabın"},
		{[]string{"-json", bagels + "/alistirma.go", class}, 1, "ödevin ya da kitabın"},
		{[]string{t.TempDir()}, 1, "öğrenci yok"},
		{[]string{"-csv", "yok/notlar.csv", class}, 1, "yazılamıyor: böyle bir dosya"},
		{[]string{"-html", "lessons", class}, 1, "yazılamıyor"},
		{[]string{"-csv", class + "/Zipli.zip", class}, 1, "teslimini"},
	} {
		got := execute(t, command(teacher, nil, defter, append([]string{"puanla"}, test.args...)...))
		if got.code != test.code || !strings.Contains(got.stderr, test.want) || strings.Contains(got.stderr, "sınanıyor") {
			t.Errorf("puanla %q = %+v; puanlamaya başlamadan %d kodu ve %q bekleniyordu", test.args, got, test.code, test.want)
		}
	}

	files{bagels + "/gizli_test.go": "package main\nimport \"testing\"\nfunc TestAlistirma4(t *testing.T) { yok() }\n"}.write(t, teacher)
	got := execute(t, command(teacher, nil, defter, "puanla", class))
	if got.code != 1 || got.stdout != "" {
		t.Errorf("öğretmenin testi derlenmezken sınıf puanlandı: %+v", got)
	}
	contains(t, "hata", got.stderr, "senin 01-bagels dersin", "undefined: yok")
}
