package clone

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"example.com/gogiller/internal/source"
)

const (
	lesson   = "lessons/01-bagels"
	goLine   = "\n\ngo 1.26.0\n"
	usesDeck = "package main\n\nimport \"ders/deck\"\n"
	work     = "// Derslerim\ngo 1.26.0\n\nuse (\n\t.\n\t./cmd/defter\n\t./internal\n\t./lessons/01-bagels // ilk ders\n)\n"
)

type tree = map[string]string

// course, küçük bir depo kurar; changes onun üstüne yazılır.
func course(t *testing.T, changes tree) string {
	t.Helper()
	all := tree{
		"go.work":                     work,
		"go.mod":                      "module kitap" + goLine,
		"workspace_test.go":           "package kitap\n",
		"cmd/defter/go.mod":           "module kitap/cmd/defter" + goLine,
		"cmd/defter/go.work":          "go 1.26.0\n",
		"internal/go.mod":             "module kitap/internal" + goLine,
		lesson + "/go.mod":            "module ders" + goLine,
		lesson + "/main.go":           usesDeck,
		lesson + "/deck/deck.go":      "package deck\n",
		lesson + "/testdata/a.go.txt": usesDeck,
	}
	maps.Copy(all, changes)
	root, files := t.TempDir(), source.Files{}
	for name, text := range all {
		files[name] = []byte(text)
	}
	if err := files.Write(root); err != nil {
		t.Fatal(err)
	}
	return root
}

func expect(t *testing.T, root string, want tree) {
	t.Helper()
	for name, text := range want {
		if got, err := os.ReadFile(filepath.Join(root, name)); err != nil || string(got) != text {
			t.Errorf("%s = %q, %v; beklenen %q", name, got, err, text)
		}
	}
}

// using, work'ün bir klasör daha kullanan hâlidir; klasör, sırada derslerden sonra gelmelidir.
func using(path string) string { return strings.Replace(work, ")", "\t"+path+"\n)", 1) }

func wide(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestCopy(t *testing.T) {
	root := course(t, tree{lesson + "/go.mod": "\uFEFFmodule ders\n\ngo 1,26\n"})
	name, listed, err := Copy(filepath.Join(root, lesson), filepath.Join(root, "Ödevim 1"))
	if name != "example.com/kopya-odevim-1" || !listed || err != nil {
		t.Fatalf("Copy = %q, %t, %v; beklenen example.com/kopya-odevim-1, true", name, listed, err)
	}
	imports := "package main\n\nimport \"example.com/kopya-odevim-1/deck\"\n"
	expect(t, root, tree{
		"Ödevim 1/go.mod":            "module example.com/kopya-odevim-1" + goLine,
		"Ödevim 1/main.go":           imports,
		"Ödevim 1/testdata/a.go.txt": imports,
		"go.work":                    strings.Replace(work, "(\n", "(\n\t\"./Ödevim 1\"\n", 1),
		lesson + "/main.go":          usesDeck,
	})
}

func TestCopyRefuses(t *testing.T) {
	for want, damage := range map[string]tree{
		"onar":     {"go.work": "\uFEFF" + work},
		"2. satır": {lesson + "/go.mod": "module ders\nrequire\n"},
	} {
		root := course(t, damage)
		_, _, err := Copy(filepath.Join(root, lesson), filepath.Join(root, "yeni", "kopya"))
		if err == nil || !strings.Contains(err.Error(), want) || exists(filepath.Join(root, "yeni")) {
			t.Errorf("Copy: %v; iz bırakmadan %q demeliydi", err, want)
		}
	}
}

// repaired, depoyu onarır, ikinci bir onarımın iş bulmadığına bakar ve kalan işleri verir.
func repaired(t *testing.T, root string) (left string) {
	t.Helper()
	var first, second strings.Builder
	changed, err := Repair(&first, root, "")
	if changed != (first.Len() > 0) {
		t.Errorf("changed = %t; oysa yazılan: %q", changed, &first)
	}
	if again, _ := Repair(&second, root, ""); again {
		t.Errorf("ikinci onarım da iş buldu: %s", &second)
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

func TestRepairGoMod(t *testing.T) {
	const good, renamed = "module oyun" + goLine, "module example.com/kopya-oyun" + goLine
	for _, c := range []struct{ what, goMod, mended, left string }{
		{"virgüllü sürüm", "module oyun\r\ngo 1,26 // not\r\n", "module oyun\r\ngo 1.26.0 // not\r\n", ""},
		{"bitişik sürüm", "module oyun\n\ngo1.26\n", good, ""},
		{"kurulu olmayan Go", "module oyun\n\ngo 1.999\n", good, ""},
		{"BOM", "\uFEFF" + good, good, ""},
		{"UTF-16 ve alınmış ad", wide("module ders" + goLine), renamed, ""},
		{"defterin adı", "module kitap/internal" + goLine, renamed, ""},
		{"boşluklu ad", "module benim oyunum" + goLine, renamed, ""},
		{"Türkçe ad", "module ödev" + goLine, renamed, ""},
		{"ayrılmış ad", "module go" + goLine, renamed, ""},
		{"yanlış sözcük", good + "requir a v1.0.0\n", "", `oyun/go.mod, 4. satır okunamıyor: "requir a v1.0.0"`},
		{"kapanmayan tırnak", "module \"oyun\ngo 1,26\n", "", "oyun/go.mod, 1. satır"},
		{"iki go satırı", good + "go 1.26.0\n", "", "oyun/go.mod, 4. satır"},
		{"boş dosya", "", "", "oyun/go.mod: module satırı yok"},
	} {
		for state, before := range map[string]string{"yeni": work, "go.work'te": using("./oyun")} {
			t.Run(c.what+"/"+state, func(t *testing.T) {
				root := course(t, tree{"oyun/go.mod": c.goMod, "go.work": before})
				if left := repaired(t, root); !strings.Contains(left, c.left) || c.left == "" && left != "" {
					t.Errorf("kalan işler: %q; beklenen %q", left, c.left)
				}
				if c.left == "" {
					expect(t, root, tree{"oyun/go.mod": c.mended, "go.work": using("./oyun")})
				} else {
					expect(t, root, tree{"oyun/go.mod": c.goMod, "go.work": work})
				}
			})
		}
	}
}

func TestRepairGoWork(t *testing.T) {
	version := func(v string) string { return strings.Replace(work, "1.26.0", v, 1) }
	for what, damaged := range map[string]string{
		"BOM":               "\uFEFF" + work,
		"UTF-16":            wide(strings.ReplaceAll(work, "\n", "\r\n")),
		"virgüllü sürüm":    version("1,26"),
		"eski sürüm":        version("1.21"),
		"kurulu olmayan Go": version("1.999"),
		"silinmiş klasör":   using("./yok"),
		"yinelenen satır":   using("./internal\n\tinternal/"),
		"eksik defter":      strings.Replace(work, "\t./cmd/defter\n", "", 1),
	} {
		t.Run(what, func(t *testing.T) {
			root := course(t, tree{"go.work": damaged})
			if left := repaired(t, root); left != "" {
				t.Error(left)
			}
			expect(t, root, tree{"go.work": work})
		})
	}
}

func TestRepairRewritesGoWork(t *testing.T) {
	for _, lost := range []bool{false, true} {
		// "a" sırada önce gelse de ad defterde kalır.
		root := course(t, tree{"go.work": "use (", "a/go.mod": "module kitap/cmd/defter" + goLine})
		want := tree{
			"go.work":           "go 1.26.0\n\nuse (\n\t.\n\t./a\n\t./cmd/defter\n\t./internal\n\t./lessons/01-bagels\n)\n",
			"a/go.mod":          "module example.com/kopya-a" + goLine,
			"cmd/defter/go.mod": "module kitap/cmd/defter" + goLine,
			"internal/go.mod":   "module kitap/internal" + goLine,
		}
		if !lost {
			want["go.work.bozuk"] = "use ("
		} else if err := os.Remove(filepath.Join(root, "go.work")); err != nil {
			t.Fatal(err)
		}
		if left := repaired(t, root); left != "" {
			t.Error(left)
		}
		expect(t, root, want)
	}
}

func TestStrays(t *testing.T) {
	const program = "package main\n"
	for _, c := range []struct {
		files tree
		want  []string // boşsa dosyalar zararsızdır
	}{
		{tree{"çalışma notları/main.go": program, "çalışma notları/b.go": program}, []string{`"çalışma notları" klasöründe`, `"calisma-notlari"`, `"_çalışma notları"`}},
		{tree{"yeni klasor/a/main.go": program}, []string{`"yeni klasor" klasöründe`}},
		{tree{lesson + "/adım/main.go": program}, []string{`"lessons/01-bagels/adım" klasöründe`, `"adim"`}},
		{tree{"deneme.go": program}, []string{"deneme.go kökte", "denemeler/deneme.go"}},
		{tree{"bos.go": ""}, []string{"bos.go kökte"}},
		{tree{"_çalışma/main.go": program, "notlarım/a.txt": "", "denemeler/main.go": program, "_a.go": program}, nil},
		{tree{"a_test.go": "package kitap_test\n", "b.go": "//go:build ignore\n\n" + program}, nil},
		{tree{"ödev 1/go.mod": "module odev" + goLine, "ödev 1/deck/a.go": program}, nil},
	} {
		root := course(t, c.files)
		left := repaired(t, root)
		if count := strings.Count(left, "go test ./..."); count != min(len(c.want), 1) {
			t.Errorf("%q için %d uyarı geldi: %s", c.files, count, left)
		}
		for _, want := range c.want {
			if !strings.Contains(left, want) {
				t.Errorf("uyarıda %s yok: %s", want, left)
			}
		}
		expect(t, root, c.files)
	}
}
