package main

import (
	"strings"
	"testing"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/sample"
	"example.com/gogiller/internal/source"
)

func TestTeachersData(t *testing.T) {
	solved := strings.Replace(sample.Start, "panic(todo)", "return n + n", 1)
	c, err := catalog.Load(sample.Repo(t, map[string]string{
		"go.work":                          "go 1.26.0\n",
		"odev.txt":                         "1/2\n",
		"lessons/01-bagels/main.go":        "package main\n",
		"lessons/01-bagels/alistirma.go":   solved,
		"lessons/01-bagels/gizli_test.go":  "package main\n\n// sürpriz\n",
		"_cozumler/01-bagels/alistirma.go": strings.Replace(solved, "panic(todo)", "c.n++", 1),
	}))
	if err != nil {
		t.Fatal(err)
	}
	c.Lessons = c.Lessons[:1]
	s := &site{Catalog: c, dir: t.TempDir()}
	if s.homework, err = c.Homework(); err != nil {
		t.Fatal(err)
	}
	written := func(solutions bool) source.Files {
		s.solutions = solutions
		if err := writeData(s); err != nil {
			t.Fatal(err)
		}
		files, err := source.Read(s.dir)
		if err != nil {
			t.Fatal(err)
		}
		return files
	}

	first := string(written(true)["veri/cozum/01-bagels/1.json"])
	if !strings.Contains(first, "n + n") || strings.Contains(first, "c.n++") {
		t.Errorf("birinci alıştırmanın çözümü %s; yalnızca kendi fonksiyonu bekleniyordu", first)
	}
	files := written(false)
	for name, data := range files {
		for _, secret := range []string{"n + n", "c.n++", "sürpriz", "cozum"} {
			if strings.Contains(string(data), secret) {
				t.Errorf("çözümsüz baskının %s dosyasında %q var", name, secret)
			}
		}
	}
	before, after, _ := strings.Cut(string(files["veri/gorevler.json"]), `"01-bagels/2"`)
	if strings.Contains(before, `"homework":true`) || !strings.Contains(after, `"homework":true`) {
		t.Errorf("yalnızca ikinci alıştırma ödev olmalıydı: %s", files["veri/gorevler.json"])
	}
	if !strings.Contains(string(files["veri/lessons/01-bagels.json"]), "panic(todo)") {
		t.Error("okura alıştırmaların başlangıç hâli gitmeliydi")
	}
}
