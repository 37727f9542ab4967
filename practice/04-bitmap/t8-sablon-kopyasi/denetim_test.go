package talim

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	dir := t.TempDir()
	from, to := filepath.Join(dir, "sablon.txt"), filepath.Join(dir, "tabela.txt")
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatalf("recolor'dan sonra %s okunamıyor: %v", filepath.Base(path), err)
		}
		return string(data)
	}
	for _, test := range []struct {
		stencil string
		brush   rune
		want    string
	}{{"# #\nçay\n", '♥', "♥ ♥\nçay\n"}, {" # \r\n.#", 'ş', " ş \r\n.ş"}} {
		if err := os.WriteFile(from, []byte(test.stencil), 0o644); err != nil {
			t.Fatal(err)
		}
		trial.Call(t, "%q şablonu ve %q fırçasıyla recolor", test.stencil, test.brush)
		if err := recolor(from, to, test.brush); err != nil {
			t.Fatalf("%q şablonuyla recolor hata döndürdü: %v", test.stencil, err)
		}
		if got := read(to); got != test.want {
			t.Fatalf("%q şablonu ve %q fırçasıyla recolor, to'ya %q yazdı; beklenen %q", test.stencil, test.brush, got, test.want)
		}
		if got := read(from); got != test.stencil {
			t.Fatalf("recolor, from'daki %q şablonunu %q yaptı", test.stencil, got)
		}
	}

	old := read(to)
	trial.Call(t, "olmayan bir from ile recolor")
	if recolor(filepath.Join(dir, "yok.txt"), to, '*') == nil {
		t.Error("from diye bir dosya yokken recolor hata döndürmedi")
	}
	if got := read(to); got != old {
		t.Errorf("recolor, from'u okuyamadığı hâlde to'daki %q yazısını %q yaptı", old, got)
	}
	trial.Call(t, "yazılamayan bir to ile recolor")
	if recolor(from, dir, '*') == nil {
		t.Error("to bir klasörken (oraya yazılamaz) recolor hata döndürmedi")
	}
}
