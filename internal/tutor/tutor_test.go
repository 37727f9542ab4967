package tutor

import (
	"strings"
	"testing"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/sample"
)

// course, örnek deponun dört görevini verilen durumlarda sınanmış sayar.
func course(t *testing.T, states ...check.State) (*catalog.Catalog, []*catalog.Task, Outcomes) {
	c, err := catalog.Load(sample.Repo(t, nil))
	if err != nil {
		t.Fatal(err)
	}
	tasks, all := catalog.Tasks(c.Lessons), Outcomes{}
	for i, task := range tasks {
		all[task.Unit] = check.Outcome{Unit: task.Unit, Verdicts: append(all[task.Unit].Verdicts, check.Verdict{Task: task, State: states[i]})}
	}
	return c, tasks, all
}

func wantText(t *testing.T, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s = %q; içinde beklenen %q", what, got, want)
	}
}

func TestSummary(t *testing.T) {
	c, tasks, all := course(t, check.Done, check.Untouched, check.Done, check.Wrong)
	wantText(t, "ödevsiz", summary(c.Lessons, all, nil), "2/4 görev tamam.\nSıradaki iş (01-bagels): Alıştırma 2 seni bekliyor.")
	wantText(t, "ödevli", summary(c.Lessons, all, tasks[2:]), "izle 05-life/2")
	wantText(t, "karne", Card(tasks[:3], all), "· 01-bagels/2  bekliyor  Sayaç\n✓ 05-life/1    tamam     Alıştırma 1\nPuan: 2/3\n")

	wantText(t, "ödev bitince", summary(c.Lessons, all, tasks[:1]), "go tool defter teslim")

	c, tasks, all = course(t, check.Done, check.Done, check.Done, check.Done)
	wantText(t, "hepsi bitince", summary(c.Lessons, all, nil), "Defter doldu")
	vetted := all[tasks[3].Unit]
	vetted.Vet = "a.go:1:1: bulgu"
	all[tasks[3].Unit] = vetted
	wantText(t, "vet bulgusuyla", summary(c.Lessons, all, nil), "(05-life): go vet")
}

func TestSceneNamesTheNextChapter(t *testing.T) {
	c, tasks, all := course(t, check.Done, check.Done, check.Untouched, check.Untouched)
	finished := all[tasks[1].Unit].Verdict(tasks[1])
	s := scene{catalog: c, outcome: all[tasks[2].Unit], task: tasks[2], finished: &finished}
	wantText(t, "ekran", s.text(0, 0), "başka bir bölümden: lessons/05-life/README.md")
}

func TestStatement(t *testing.T) {
	long := strings.Repeat("sözcük ", 11)
	task := &catalog.Task{Dir: "ders", Files: []string{"a.go"}, Text: "Başlık.\n\n" + long + "taşan\nson\n\n    f(1)  → 2"}
	for spare, want := range map[int]string{
		0:  "Başlık.\n\n" + strings.TrimSpace(long) + "\ntaşan son\n\n    f(1)  → 2\n\n→ ders/a.go",
		2:  "Başlık.\n\n" + strings.TrimSpace(long) + "\ntaşan son\n… (devamı dosyada)\n→ ders/a.go",
		99: "Başlık.\n… (devamı dosyada)\n→ ders/a.go",
	} {
		if got := statement(task, spare); got != want {
			t.Errorf("statement(%d) = %q; beklenen %q", spare, got, want)
		}
	}
}

func TestHint(t *testing.T) {
	_, tasks, _ := course(t, make([]check.State, 4)...)
	wantText(t, "Hint", Hint(tasks[0], 2), "İpucu 2/2:\n  Şöyle yaz:\n    if a {\n        b()\n    }")
}
