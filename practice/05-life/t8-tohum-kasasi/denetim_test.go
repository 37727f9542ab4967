package talim

import (
	"embed"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	path := filepath.Join(t.TempDir(), "desen.cells")
	var opened []*os.File
	borrow = func(name string) (*os.File, error) {
		file, err := os.Open(name)
		if err == nil {
			opened = append(opened, file)
			t.Cleanup(func() { _ = file.Close() })
		}
		return file, err
	}
	defer func() { borrow = os.Open }()

	trial.Call(t, "olmayan bir dosyayla Load")
	if (Field{{false}}).Load(path) == nil {
		t.Error("Load, olmayan bir dosya için hata döndürmedi")
	}
	for _, test := range []struct{ pattern, want, flaw string }{
		{pattern: ".O.\nOO.\n", want: ".O. OO."},
		{pattern: ".O", want: ".OO ..O"},
		{pattern: "O\nO\n", want: "O.O O.O"},
		{pattern: "O.\n.x\n", flaw: "desende yabancı bir işaret var"},
		{pattern: "O..O\n", flaw: "desen alandan geniş"},
		{pattern: "O\nO\nO\n", flaw: "desen alandan uzun"},
	} {
		if err := os.WriteFile(path, []byte(test.pattern), 0o644); err != nil {
			t.Fatal(err)
		}
		opened = nil
		field := Field{{true, false, true}, {false, false, true}}
		trial.Call(t, "[O.O ..O] alanında, %q yazan dosyayla Load", test.pattern)
		err := field.Load(path)
		rows := make([]string, len(field))
		for y, row := range field {
			for _, alive := range row {
				rows[y] += map[bool]string{false: ".", true: "O"}[alive]
			}
		}
		problem := ""
		switch got := strings.Join(rows, " "); {
		case test.flaw != "" && err == nil:
			problem = "hata döndürmedi; oysa " + test.flaw
		case test.flaw == "" && err != nil:
			problem = "hata döndürdü: " + err.Error()
		case test.flaw == "" && got != test.want:
			problem = "alanı [" + got + "] bıraktı; beklenen [" + test.want + "]"
		case len(opened) == 0:
			problem = "dosyayı borrow ile açmadı"
		}
		for _, file := range opened {
			if file.Close() == nil && problem == "" { // kapalı dosyayı kapatmak hata verir
				problem = "dosyayı açık bıraktı"
			}
		}
		if problem != "" {
			t.Fatalf("[O.O ..O] alanında, %q yazan dosyayla Load %s", test.pattern, problem)
		}
	}
	trial.Uses(t, writtenSources, "defer", "Dosya kapanıyor ama her çıkışta ayrı ayrı; kapatmayı defer ile bir kez yaz.")
}
