package sinif

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const drills = "practice/01-bagels/"

// withPractice, 1. dersin talimleriyle ve programıyla birlikte durduğu bir depodur.
func withPractice(t *testing.T) files {
	tree := course(t, bagels).with(load(t, root, "practice/go.mod", "practice/internal", drills, "_cozumler/"+drills))
	tree["go.work"] += "use ./practice\n"
	return tree
}

// answered, bir görevin çözümü ya da yanlış yanıtıdır; yolları görevin klasöründen başlar.
func answered(t *testing.T, task, wrong string) files {
	dir := filepath.Join(root, "_cozumler", drills, task)
	if wrong != "" {
		dir = filepath.Join(root, "_cozumler/yanlis", drills, task, wrong)
	}
	return load(t, dir, ".").under(drills + task + "/")
}

func TestPracticeCommands(t *testing.T) {
	s := student{t, withPractice(t).write(t, t.TempDir())}
	s.expect("", 0, "talim ········  alıştırma ···  program ·", "0/12 görev", "izle 01-bagels/t1")
	s.expect("liste -json", 0, `"kind": "derlet"`, `"solution": "_cozumler/practice/01-bagels/p-makas"`)
	s.expect("sina 1/t", 1, "· 01-bagels/t1", "İlk fiş", "undefined: total", "!01-bagels/p")
	s.expect("sina 1/t3", 1, "seni bekliyor", "weigh([4000 5000 6000]) = 3")
	s.expect("sina 1/t4", 1, "seni bekliyor", "!undefined")
	s.expect("ipucu 1/p 3", 0, "rand.IntN")
	s.expect("cozum 1/t1", 1, "önce seninki")

	answered(t, "t1-fis", "").with(answered(t, "t8-indirim", "sinirsiz"), answered(t, "p-makas", "hep-tas"), files{
		drills + "t2-etiket/talim.go": "package talim\nfunc {", drills + "p-makas/yardimci.go": "package main\n",
	}).write(t, s.dir)
	s.expect("", 0, "talim ✓✗·····✗  alıştırma ···  program ✗")
	s.expect("cozum 1/t1", 0, "total := price")
	s.expect("sina 1/t8", 1, "2 tanesini yakaladı", "sınırdaki")
	s.expect("sina 1/p", 1, "1/3 aşama tamam", "│ Manav: taş", "rastgele seçmeli")

	// Ödev verilmedikçe yarım talim kök testi bozmaz; "1" yine yalnızca alıştırmalardır.
	succeed(t, s.dir, "go", "test", "./...")
	files{"odev.txt": "1/t1\n1/t2\n1/t3\n1/p\n"}.write(t, s.dir)
	got := execute(t, command(s.dir, nil, "go", "test", "./..."))
	shows(t, "karne", got.stdout, "✓ 01-bagels/t1", "✗ 01-bagels/t2", "· 01-bagels/t3", "✗ 01-bagels/p", "Puan: 1/4", "!01-bagels/t8")

	s.expect("sifirla 1/p", 0, "yardimci.go.txt", "main.go.txt")
	must(t, os.Remove(filepath.Join(s.dir, drills, "t2-etiket/talim.go")))
	s.expect("sina 1/t2", 1, "silinmiş", "sifirla 01-bagels/t2")
	s.expect("sifirla 1/t2", 0)
	s.expect("", 0, "talim ✓······✗  alıştırma ···  program ·")
}

func TestPracticeIsGraded(t *testing.T) {
	blank := withPractice(t)
	teacher := blank.with(files{"odev.txt": "1/t1\n1/t8\n1/p\n"}).write(t, t.TempDir())
	right := answered(t, "t1-fis", "").with(answered(t, "t8-indirim", ""), answered(t, "p-makas", ""))
	first := drills + "t1-fis/talim.go"
	students := []sample{
		{"Bütün depo", blank.with(right), "111", nil},
		{"Denetimi boşaltan", blank.with(answered(t, "t1-fis", "silinmis"), files{
			drills + "t1-fis/denetim_test.go":   "package talim\nimport \"testing\"\nfunc TestDenetim(*testing.T) {}\n",
			drills + "t8-indirim/talim_test.go": "package talim\nimport \"testing\"\nfunc TestPrice(*testing.T) {}\nfunc TestMain(*testing.M) {}\n",
		}), "000", []string{"bill(20, 3) = 1", "test bitmeden çıktı", "yapılmamış"}},
		{"Derlenmeyen", right.with(files{first: "package talim\nfunc {"}), "011", []string{"derlenmedi", "syntax error"}},
		{"Tek dosya", files{"ödev (1).go": strings.Replace(blank[first], "total =", "total :=", 1)}, "100", []string{"eksik"}},
		{"Yanlış", right.with(answered(t, "t8-indirim", "sinirsiz"), answered(t, "p-makas", "sabit")), "100", []string{"Gözünden kaçan", "1. aşama"}},
	}
	class, csv := t.TempDir(), filepath.Join(t.TempDir(), "notlar.csv")
	for _, student := range students {
		student.handIn.under(student.name+"/").write(t, class)
	}
	results, _ := puanla(t, teacher, class, nil, "-csv", csv)
	for i, student := range students {
		check(t, results[i], student)
	}
	contains(t, "CSV", text(t, csv), "01-bagels/t;01-bagels/p;puan", "Tek dosya;1;eksik;")
	contains(t, "testin adı", results[0].Tests[1].Name, "01-bagels/t8")
}
