package sinif

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// student, 1. dersin ve çözümlerinin olduğu bir depoda defter'i çalıştırır.
type student struct {
	t   *testing.T
	dir string
}

func newStudent(t *testing.T) student {
	return student{t, course(t, bagels).with(load(t, root, "_cozumler/01-bagels")).write(t, t.TempDir())}
}

func (s student) save(file, code string) {
	files{".yeni": code}.write(s.t, s.dir)
	must(s.t, os.Rename(filepath.Join(s.dir, ".yeni"), filepath.Join(s.dir, bagels, file)))
}

// expect, komutun çıkış kodunu ve yazdıklarını denetler. ! ile başlayan metin çıktıda olmamalıdır.
func (s student) expect(line string, code int, wants ...string) string {
	s.t.Helper()
	got := execute(s.t, command(s.dir, nil, defter, strings.Fields(line)...))
	if got.code != code {
		s.t.Errorf("defter %s: çıkış kodu %d; beklenen %d\n%s%s", line, got.code, code, got.stdout, got.stderr)
	}
	shows(s.t, "defter "+line, got.stdout+got.stderr, wants...)
	return got.stdout
}

func shows(t *testing.T, what, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if text, banned := strings.CutPrefix(want, "!"); strings.Contains(got, text) == banned {
			t.Errorf("%s: %q tutmadı:\n%.3000s", what, want, got)
		}
	}
}

func TestStatus(t *testing.T) {
	const carrot = "lessons/03-carrot"
	dir := course(t, bagels, chohan, carrot).with(files{
		bagels + "/alistirma.go": strings.Replace(answers("os.Exit(3)", ""), "var words", "panic(todo); var words", 1),
		chohan + "/yarim.go":     "package main\nfunc {",
		"odev.txt":               "3",
	}).write(t, t.TempDir())
	succeed(t, dir, defter, "kopyala", "1", "benim")
	// Gerçek komutla, üstelik bir alt klasörden.
	got := succeed(t, filepath.Join(dir, carrot), "go", "tool", "defter")
	shows(t, "durum", strings.Join(strings.Fields(got), " "),
		"01-bagels alıştırma ✗·✓", "02-chohan alıştırma ✗✗✗ ! derlenmiyor", "··· ödev",
		"1/9 görev", "!benim", "Alıştırma 1 seni bekliyor", "go tool defter izle 03-carrot")

	s := student{t, dir}
	s.expect("izle bagles", 2, "demek istedin: 01-bagels")
	s.expect("sina benim/3", 0, "✓ benim/3")
}

func TestListAndHints(t *testing.T) {
	s := newStudent(t)
	type task struct{ ID, Kind, Title, Dir, Solution string }
	var tasks []task
	must(t, json.Unmarshal([]byte(s.expect("liste -json", 0, `"concepts": [`)), &tasks))
	if want := (task{"01-bagels/2", "alistirma", "Çocuk menüsü", bagels, "_cozumler/01-bagels"}); len(tasks) != 3 || tasks[1] != want {
		t.Errorf("liste -json = %+v; ikincisi %+v olan üç görev bekleniyordu", tasks, want)
	}
	s.expect("liste", 0, "01-bagels/3", "Dedektif")
	s.expect("liste 1/2", 0, "Çocuk menüsü", "!Dedektif")
	student{t, filepath.Join(s.dir, bagels)}.expect("ipucu ./2", 0, "ipucu 01-bagels/2 2")
	s.expect("liste -xml", 2, "-json")
	s.expect("ipucu 1/1", 0, "İpucu 1/3", "!strings.Count", "ipucu 01-bagels/1 2")
	s.expect("ipucu bagels/1 3", 0, "İpucu 3/3", "strings.Count", "!```", "!Yetmezse")
	s.expect("ipucu 1/1 4", 2, "1 ile 3 arasında")
	s.expect("ipucu 1", 2, "Hangi görev?")
	s.expect("sina 1/9", 2, "diye bir görev yok")
}

func TestSolutionAndReset(t *testing.T) {
	s := newStudent(t)
	blank := text(t, s.dir, bagels, "alistirma.go")
	s.expect("cozum 1/1", 1, "önce seninki", "!func ")
	s.save("alistirma.go", answers("", ""))
	s.expect("sina 1 1/2", 0, "Hepsi tamam")
	s.expect("cozum 1/1", 0, "func hasRepeat", "!easyClues", "!suspects")

	broken := answers("if guess == '' {", "")
	s.save("alistirma.go", broken)
	backup := strings.Fields(s.expect("sifirla 1/1", 0, "_yedek/"))[3]
	if text(t, s.dir, backup) != broken {
		t.Errorf("%s, öğrencinin yazdıkları değil", backup)
	}
	s.expect("sina 1", 1, "· 01-bagels/1", "✓ 01-bagels/2", "✓ 01-bagels/3", "!İpucu")
	succeed(t, s.dir, "go", "vet", "./...", "./"+bagels)

	s.save("alistirma.go", "")
	s.expect("sina 1/2", 1, "silinmiş ya da içi boşalmış", "sifirla 01-bagels", "!undefined")
	must(t, os.Remove(filepath.Join(s.dir, bagels, "alistirma.go")))
	s.expect("", 0, "dosya kayıp", "silinmiş")
	if s.expect("sifirla 1", 0); text(t, s.dir, bagels, "alistirma.go") != blank {
		t.Error("sifirla, silinen dosyayı geri getirmedi")
	}

	must(t, os.RemoveAll(filepath.Join(s.dir, "_cozumler")))
	s.expect("cozum 1/1", 1, "bu kopyada yok")
	s.expect("liste -json", 0, `"solution": ""`)
}

func TestStuckStudent(t *testing.T) {
	s := newStudent(t)
	const call, others = `denenen çağrı: hasRepeat("112")`, "✓ 01-bagels/3"
	for first, wants := range map[string][]string{
		"_ = guess[len(guess)]":                   {"kodun çöktü", call, "alistirma.go:8: runtime error: index out", "_ = guess[len(guess)]", "!_test.go", others},
		"hasRepeat(guess)":                        {"yığın taştı", call, "alistirma.go:8", others},
		"go func() { panic(1) }(); select {}":     {"kod çöktü", call, "alistirma.go:8", others},
		"for {}":                                  {"süre doldu", call, others},
		"for { fmt.Println(guess) }":              {"denenen çağrı: hasRepeat(", "yazdırdıkları", others},
		"for s := guess; ; s += s {}":             {"bellek sınırı", call, others},
		`fmt.Println("bak:", guess); panic(todo)`: {"seni bekliyor", "bak: 112", "tahminde aynı rakam"},
		`fmt.Println("deneme\n")`:                 {"go vet", "redundant newline", `fmt.Println("deneme\n")`, "✓ 01-bagels/1", "!Hepsi tamam"},
		`_ = fmt.Errorf("% ile başla")`:           {"go vet", "!Hepsi tamam"},
		"for c in guess {}":                       {"Kod derlenmiyor", "syntax error", "for c in guess", "range"},
	} {
		s.save("alistirma.go", answers(first, ""))
		s.expect("sina 1", 1, wants...)
	}

	// Adları, dersin test dosyalarındaki paketlerle çakışmamalı.
	s.save("alistirma.go", answers("", "var path, time, debug, context, metrics = 1, 2, 3, 4, 5"))
	s.expect("sina 1", 0)
	s.save("rules.go", strings.Replace(text(t, s.dir, bagels, "rules.go"), "slices.Sort(", "slices.Reverse(", 1))
	s.expect("sina 1/3", 1, "Oyunun kendi testi geçmiyor", "clues(", "önce oyunu düzelt", "!suspects(")
	s.expect("sina 1/1", 0, "Oyunun kendi testi geçmiyor")
}
