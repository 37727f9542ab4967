package source

import "testing"

func TestRename(t *testing.T) {
	files := Files{
		"go.mod":            []byte("// ders\r\nmodule math // adı\r\n\r\ngo 1.26.0\r\n"),
		"main.go":           []byte("package main\nimport (\n\"math\"\nd `math/deck`\n\"math/rand\"\n\"math/deck\"\n)\nvar s = \"math/deck\"\nfunc {"),
		"testdata/a.go.txt": []byte("package main\nimport \"math/deck\"\n"),
		"notlar.txt":        []byte("package main\nimport \"math/deck\"\n"),
		"bos.go":            nil,
		"deck/a.go":         []byte("package deck"),
	}
	renamed := files.Rename(ModulePath(files["go.mod"]), "x/y")
	for name, want := range map[string]string{
		"go.mod":            "// ders\r\nmodule x/y // adı\r\n\r\ngo 1.26.0\r\n",
		"testdata/a.go.txt": "package main\nimport \"x/y/deck\"\n",
		"notlar.txt":        "package main\nimport \"math/deck\"\n",
		"main.go":           "package main\nimport (\n\"math\"\nd \"x/y/deck\"\n\"math/rand\"\n\"x/y/deck\"\n)\nvar s = \"math/deck\"\nfunc {",
	} {
		if got := string(renamed[name]); got != want {
			t.Errorf("%s = %q; beklenen %q", name, got, want)
		}
	}
}

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":                   "çş\nğ\n",
		"BOM ve CR":               "\uFEFFçş\rğ\r",
		"UTF-16":                  "\xff\xfe\xe7\x00\x5f\x01\n\x00\x1f\x01\n\x00",
		"Windows-1254":            "\xe7\xfe\n\xf0\n",
		"tek satırı Windows-1254": "çş\n\xf0\n",
	} {
		if got := string(Decode([]byte(data))); got != "çş\nğ\n" {
			t.Errorf("%s: Decode(%q) = %q; beklenen %q", name, data, got, "çş\nğ\n")
		}
	}
}

func TestModulePath(t *testing.T) {
	for goMod, want := range map[string]string{
		"\uFEFFmodule a/b\r\n\r\ngo 1.26.0\r\n":            "a/b",
		"module \"a/b\" // ad\ngo 1,26\n":                  "a/b",
		"// ders\rmodule a/b\rgo 1.26.0\r":                 "a/b",
		"module (\n\ta/b\n)\n":                             "a/b",
		"module a/b\nrequire (\n":                          "a/b",
		"\xff\xfem\x00o\x00d\x00u\x00l\x00e\x00 \x00a\x00": "a",
		"\xfe\xff\x00m\x00o\x00d\x00u\x00l\x00e\x00 \x00a": "a",
		"module \xf6devim 1\n":                             "ödevim 1",
		"// module a/b\ngo 1.26.0\n":                       "",
		"":                                                 "",
	} {
		if got := ModulePath([]byte(goMod)); got != want {
			t.Errorf("ModulePath(%q) = %q; beklenen %q", goMod, got, want)
		}
	}
}

func TestEmbeds(t *testing.T) {
	embedded := Files{
		"main.go":     []byte("//go:embed desenler/*.rle \"iki söz.txt\"\r\n\t//go:embed all:resimler\n"),
		"alt/a.go":    []byte("//go:embed veri.json\n"),
		"bir_test.go": []byte("//go:embed gizli.txt\n"),
	}.Embeds()
	for name, want := range map[string]bool{
		"desenler/a.rle": true, "iki söz.txt": true, "resimler/a/b.txt": true, "alt/veri.json": true,
		"desenler/a.txt": false, "veri.json": false, "gizli.txt": false,
	} {
		if got := embedded(name); got != want {
			t.Errorf("Embeds()(%q) = %t; beklenen %t", name, got, want)
		}
	}
}
