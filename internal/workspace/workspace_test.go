package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/internal/source"
)

var sample = []Module{
	"lessons/01-bagels", "lessons/05-benim", "lessons/05-life", "lessons/12-yeni",
	"odevler/05-life", "odevler/a/oyun", "odevler/b/oyun", "projects/memory",
}

// tree, verilen dosyalarla geçici bir klasör kurar.
func tree(t *testing.T, content string, names ...string) string {
	t.Helper()
	root := t.TempDir()
	for _, name := range names {
		name = filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestModules(t *testing.T) {
	root := tree(t, "", "go.mod", "lessons/01-a/go.mod", "lessons/01-a/iç/go.mod", "Ödevim 1/go.mod",
		"odevler/tools/go.mod", "tools/go.mod", "_eski/go.mod", ".gizli/go.mod", "lessons/01-a/testdata/go.mod", "practice/a/t1-b/go.mod")
	got, err := Modules(root)
	want := []Module{"lessons/01-a", "lessons/01-a/iç", "odevler/tools", "Ödevim 1"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("Modules = %q, %v; beklenen %q", got, err, want)
	}
}

func TestFind(t *testing.T) {
	for want, names := range map[Module][]string{
		"lessons/05-life":  {"5", "05", "life", "05-life", "05-LIFE", "lessons/05-life", `.\lessons\05-life\`},
		"projects/memory":  {"memory", "./projects/memory/"},
		"lessons/12-yeni":  {"12", "yeni"},
		"lessons/05-benim": {"05-benim"},
		"odevler/05-life":  {"odevler/05-life"},
	} {
		for _, name := range names {
			if got, err := Find(name, sample); got != want {
				t.Errorf("Find(%q) = %q, %v; beklenen %q", name, got, err, want)
			}
		}
	}
}

func TestFindRefuses(t *testing.T) {
	for name, want := range map[string]string{
		"05-lfie": "demek istedin: 05-life",
		"memroy":  "demek istedin: memory",
		"13":      "dersin numarasını",
		"satranç": "dersin numarasını",
		"2":       "lessons/02-chohan dersi yerinde yok",
		"oyun":    "hem odevler/a/oyun hem odevler/b/oyun",
	} {
		if _, err := Find(name, sample); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Find(%q) hatası %v; içinde beklenen %q", name, err, want)
		}
	}
}

func TestSum(t *testing.T) {
	t.Setenv("GOWORK", "")
	root := t.TempDir()
	write := func(files source.Files) {
		if err := files.Write(root); err != nil {
			t.Fatal(err)
		}
	}
	write(source.Files{
		"go.work":  []byte("go 1.26.0\nuse (\n./a\n./b\n)\n"),
		"a/go.mod": []byte("module x/a\n"), "a/a.go": []byte("package a\nimport \"x/b/iç\"\n"), "a/veri.txt": nil,
		"b/go.mod": []byte("module x/b\n"), "c/go.mod": []byte("module x/c\n"),
	})
	sum := func() string {
		w, err := Open(root)
		if err != nil || !w.Listed("a") || w.Listed("c") {
			t.Fatalf("Open: %v; a go.work'te olmalı, c olmamalı", err)
		}
		return w.Sum("a", func(name string) bool { return name == "atlanan.go" })
	}
	for _, test := range []struct {
		file, content string
		matters       bool
	}{
		{"a/veri.txt", "değişti", true},
		{"a/yeni/yeni_test.go", "", true},
		{"b/b.go", "package b", true},
		{"c/go.mod", "module x/c\nrequire y v1.0.0\n", true},
		{"c/c.go", "package c", false},
		{"a/atlanan.go", "package a", false},
	} {
		before := sum()
		if write(source.Files{test.file: []byte(test.content)}); before == "" || (sum() != before) != test.matters {
			t.Errorf("%s yazılınca özet değişmeli mi: %t; önce %q, sonra %q", test.file, test.matters, before, sum())
		}
	}
	if write(source.Files{"a/go.mod": []byte("module x/a\nreplace y => ../../y\n")}); sum() != "" {
		t.Error("deponun dışına bağlı modülün özeti boş olmalıydı")
	}
}
