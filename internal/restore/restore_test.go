package restore

import (
	"os"
	"strings"
	"testing"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/sample"
)

const file = "lessons/01-bagels/alistirma.go"

var solved = strings.Replace(strings.Replace(sample.Start, "panic(todo)", "return 2 * n", 1), "panic(todo)", "c.n++", 1)

func reset(t *testing.T, root, name string) (c *catalog.Catalog, saved []string, err error) {
	t.Helper()
	if c, err = catalog.Load(root); err != nil {
		t.Fatal(err)
	}
	choice, err := c.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	_, saved, err = Reset(c, choice.Tasks, time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC))
	return c, saved, err
}

func TestReset(t *testing.T) {
	root := sample.Repo(t, map[string]string{file: solved})
	half := strings.Replace(solved, "return 2 * n", "panic(todo)", 1)
	// İkisi de aynı saniyede: ikinci yedek ilkini ezmemeli.
	for _, step := range []struct{ name, backup, before, after string }{
		{"1/1", "_yedek/2026-01-02_03-04-05/", solved, half},
		{"1", "_yedek/2026-01-02_03-04-05_2/", half, sample.Start},
	} {
		c, saved, err := reset(t, root, step.name)
		if err != nil || string(c.Read(file)) != step.after || len(saved) != 1 || string(c.Read(step.backup+file+".txt")) != step.before {
			t.Errorf("Reset(%s): hata %v, yedek %q, dosya:\n%s", step.name, err, saved, c.Read(file))
		}
	}
	if err := os.Remove(root + "/" + file); err != nil {
		t.Fatal(err)
	}
	if c, saved, err := reset(t, root, "1/2"); err != nil || string(c.Read(file)) != sample.Start || len(saved) != 0 {
		t.Errorf("silinen dosya geri gelmedi: hata %v, yedek %q", err, saved)
	}
}

func TestResetRefuses(t *testing.T) {
	root := sample.Repo(t, map[string]string{file: solved, Backups: "klasör değil"})
	for name, want := range map[string]string{"1": "yedek alınamadı", "5": "başlangıç kopyası"} {
		if c, _, err := reset(t, root, name); err == nil || !strings.Contains(err.Error(), want) || string(c.Read(file)) != solved {
			t.Errorf("Reset(%s) hatası %v; dosyaya dokunmadan %q demeliydi", name, err, want)
		}
	}
}
