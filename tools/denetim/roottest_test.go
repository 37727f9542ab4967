package denetim

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gogiller/tools/internal/repo"
)

// Önbellekten gelen yeşil, bozulan hiçbir şeyi örtmemeli; bozulan düzelince yeşil geri gelmeli.
func TestRootTestSeesEveryChange(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "depo")
	must(t, repo.Copy(root, dir))
	must(t, os.RemoveAll(filepath.Join(dir, "_cozumler"))) // öğretmen silebilir

	const lesson = "lessons/01-bagels/"
	rules := read(t, dir, lesson, "rules.go")
	brokenRules := strings.Replace(rules, "slices.Sort(", "slices.Reverse(", 1)
	const failing = "package main\nimport \"testing\"\nfunc TestYeni(t *testing.T) { t.Error(\"olmadı\") }\n"
	brokenCopy := map[string]string{}
	names, err := filepath.Glob(filepath.Join(dir, lesson, "*.*"))
	must(t, err)
	for _, name := range names {
		brokenCopy["benim/kopyam/"+filepath.Base(name)] = read(t, name)
	}
	brokenCopy["benim/kopyam/rules.go"] = brokenRules

	type files = map[string]string
	tests := []struct {
		name  string
		files files
		want  []string
	}{
		{"bozuk kural", files{lesson + "rules.go": brokenRules}, []string{"TestModules/01-bagels", `clues("321", "123")`}},
		{"derleme hatası", files{lesson + "rules.go": rules + "var _ = yok\n"}, []string{"01-bagels", "undefined: yok"}},
		{"yeni test dosyası", files{lesson + "yeni_test.go": failing}, []string{"01-bagels", "olmadı"}},
		{"yeni alt paket", files{"projects/memory/internal/yeni/yeni_test.go": failing}, []string{"memory", "olmadı"}},
		{"bozuk gömülü dosya", files{"lessons/05-life/desenler/diehard.cells": "O"}, []string{"05-life", "diehard"}},
		{"yanlış alıştırma", files{lesson + "alistirma.go": read(t, root, "_cozumler/yanlis/alistirmalar/01-bagels/alistirma.go")},
			[]string{"01-bagels", "TestAlistirma1"}},
		{"go.work'te olmayan bozuk kopya", brokenCopy, []string{"TestModules/kopyam", `clues("321", "123")`}},
		{"yapılmamış ödev", files{"odev.txt": "# 1. hafta\n5\n"}, []string{"05-life", "yapılmamış", "Puan: 0/3\nFAIL"}},
		{"belleği yiyen döngü", files{lesson + "rules.go": strings.Replace(rules, "secret := \"\"", "secret := \"1\"; for len(secret) > 0 { secret += secret }", 1)},
			[]string{"01-bagels", "bellek sınırı", "rules.go:"}},
		{"vet bulgusu", files{lesson + "rules.go": rules + "func f() { fmt.Println(\"a\\n\") }\n"}, []string{"go vet", "redundant newline"}},
		{"defterin bozulan testi", files{"internal/say/yeni_test.go": strings.Replace(failing, "main", "say", 1)}, []string{"TestModules/internal", "olmadı"}},
		{"yanlış yazılmış ödev", files{"odev.txt": "05-lief\n"}, []string{"odev.txt, 1. satır", "05-life"}},
		{"testlerden önce çıkış", files{lesson + "kac.go": "package main\nimport \"os\"\nfunc init() { os.Exit(0) }\n"},
			[]string{"01-bagels", "os.Exit"}},
		{"sonsuz döngü", files{lesson + "rules.go": strings.Replace(rules, "deck[0] == 0", "deck[0] >= 0", 1)},
			[]string{"01-bagels", "20 saniyede bitmedi"}},
	}
	wantCachedGreen(t, dir)
	for _, test := range tests {
		undo := change(t, dir, test.files)
		output, err := try(t, dir, "go", "test", "./...")
		for _, want := range test.want {
			if err == nil || !strings.Contains(output, want) {
				t.Errorf("%s: %q diyen bir kırmızı bekleniyordu (hata: %v):\n%s", test.name, want, err, output)
			}
		}
		undo()
		wantCachedGreen(t, dir)
	}

	change(t, dir, files{"odev.txt": "1\n", lesson + "alistirma.go": read(t, root, "_cozumler/01-bagels/alistirma.go")})
	output := run(t, dir, "go", "test", "-v", ".")
	for _, module := range modules {
		if !strings.Contains(output, "--- PASS: TestModules/"+filepath.Base(module)) {
			t.Errorf("-v çıktısında %s yok:\n%s", module, output)
		}
	}
	if !strings.Contains(output, "✓ 01-bagels/3") || !strings.Contains(output, "Puan: 3/3") {
		t.Errorf("-v çıktısında karne yok:\n%s", output)
	}
	if output := run(t, dir, "go", "test", "./..."); strings.Count(output, "\n") != 1 {
		t.Errorf("geçen kök test tek satır yazmalıydı:\n%s", output)
	}
	if output := run(t, dir, "go", "test", "-v", "-run", "TestModules/05", "."); strings.Count(output, "--- PASS: TestModules/") != 1 {
		t.Errorf("-run tek bir modül seçmeliydi:\n%s", output)
	}
}

func TestRootTestHonoursFlags(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "depo")
	must(t, repo.Copy(root, dir))
	const lesson, only = "lessons/01-bagels/", "-run=TestModules/01"
	change(t, dir, map[string]string{
		lesson + "yaris_test.go": "package main\nimport \"testing\"\nfunc TestYaris(t *testing.T) {\n" +
			"n, done := 0, make(chan bool)\ngo func() { n++; done <- true }()\nn++\n<-done\n}\n",
		lesson + "etiket_test.go":        "//go:build etiket\n\npackage main\nimport \"testing\"\nfunc TestEtiket(t *testing.T) { t.Fail() }\n",
		"lessons/02-chohan/alistirma.go": read(t, root, "_cozumler/yanlis/alistirmalar/02-chohan/alistirma.go"),
	})
	for _, test := range []struct {
		flags  string
		passes bool
		want   string
	}{
		{only, true, "ok"},
		{only + " -race", false, "TestYaris"},
		{only + " -tags=etiket", false, "TestEtiket"},
		{only + " -coverprofile=kapsam.out", true, "coverage: 01-bagels "},
		{"-run Alistirma", false, "TestModules/02-chohan"},
		{"-run=TestModules/02 -skip Alistirma", true, "ok"},
		{only + "/BöyleBirTestYok", true, "[no tests to run]"},
		{only + " -bench .", false, "-bench kökten modüllere iletilemiyor"},
	} {
		output, err := try(t, dir, strings.Fields("go test ./... "+test.flags)...)
		if (err == nil) != test.passes || !strings.Contains(output, test.want) {
			t.Errorf("go test ./... %s: hata %v; çıktıda %q bekleniyordu:\n%s", test.flags, err, test.want, output)
		}
	}
	if profile := read(t, dir, "kapsam.out"); !strings.Contains(profile, "01-bagels/rules.go:") {
		t.Errorf("kapsam dosyasında ders yok:\n%s", profile)
	}
}

// change, dosyaları yazar ve bunu geri alan fonksiyonu döndürür.
func change(t *testing.T, dir string, files map[string]string) (undo func()) {
	before := map[string][]byte{}
	for name, content := range files {
		name = filepath.Join(dir, name)
		before[name], _ = os.ReadFile(name) // dosya yeniyse nil
		write(t, name, content)
	}
	return func() {
		for name, content := range before {
			if content == nil {
				must(t, os.Remove(name))
			} else {
				write(t, name, string(content))
			}
		}
	}
}

// wantCachedGreen, kök testin geçtiğini ve sonucunun önbelleğe girdiğini doğrular.
func wantCachedGreen(t *testing.T, dir string) {
	t.Helper()
	// Go, son iki saniyede değişmiş bir dosyayı açan testin sonucunu saklamaz.
	for range 10 {
		if strings.Contains(run(t, dir, "go", "test", "./..."), "example.com/gogiller\t(cached)") {
			return
		}
	}
	t.Fatal("kök testin sonucu önbelleğe girmedi")
}
