package catalog

import (
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/internal/sample"
)

func load(t testing.TB, changes map[string]string) *Catalog {
	t.Helper()
	c, err := Load(sample.Repo(t, changes))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func ids(tasks []*Task) string {
	var names []string
	for _, task := range tasks {
		names = append(names, task.ID)
	}
	return strings.Join(names, " ")
}

func TestTask(t *testing.T) {
	for name, text := range map[string]string{
		"olduğu gibi": sample.Start, "BOM ve CRLF": "\uFEFF" + strings.ReplaceAll(sample.Start, "\n", "\r\n"), "boşaltılmış": "",
	} {
		tasks := load(t, map[string]string{"lessons/01-bagels/alistirma.go": text}).Lessons[0].Tasks()
		first, second := tasks[0], tasks[1]
		got := []string{first.ID, first.Title, first.Text, first.Func, second.Func, first.Solution, strings.Join(first.Concepts, ","), first.Hints[0]}
		want := []string{"01-bagels/1", "İki katı", "Alıştırma 1 (ısınma): İki katı.\n\ndouble, n'nin iki katıdır.\n\n    double(2) → 4",
			"double", "counter.add", "_cozumler/01-bagels", "loop,slice", "Düşün."}
		if !slices.Equal(got, want) || (first.Line == 5) != (text != "") {
			t.Errorf("%s: %q, satır %d; beklenen %q", name, got, first.Line, want)
		}
	}
}

func TestCourse(t *testing.T) {
	const test = "package main\nfunc TestAlistirma1(t *testing.T) {}\n"
	c := load(t, map[string]string{
		"lessons/01-bagels/gizli_test.go":     "package main\nfunc TestAlistirma10(t *testing.T) {}\nfunc TestAlistirma4(t *testing.T) {}\n",
		"lessons/01-bagels/alistirma_test.go": test, // ikincinin testi silinmiş
		"lessons/01-bagels/baska_test.go":     "//go:build ignore\n\npackage main\nfunc TestAlistirma5(t *testing.T) {}\n",
		"lessons/00-sinav/go.mod":             "module x/sinav\n", "lessons/00-sinav/a_test.go": test,
		"Ödevim 1/go.mod": "module x/kopya\n", "Ödevim 1/alistirma.go": sample.Start, "Ödevim 1/a_test.go": test,
		"oyunum/go.mod": "module x/oyun\n", "internal/go.mod": "module x/internal\n",
	})
	const course = "01-bagels/1 01-bagels/2 01-bagels/4 01-bagels/10 05-life/1 05-life/2 00-sinav/1"
	if got := ids(Tasks(c.Course(nil))); got != course {
		t.Errorf("kurs %q; beklenen %q", got, course)
	}
	choice, err := c.Find("Ödevim 1/1")
	if err != nil || choice.Tasks[0].Solution != "_cozumler/01-bagels" || ids(Tasks(c.Course(choice.Tasks))) != course+" Ödevim 1/1" {
		t.Errorf("ödev verilen kopya kursa girmeli ve aslının çözümünü bilmeliydi: %+v, %v", choice, err)
	}
}

func TestPractice(t *testing.T) {
	const dir, start = "practice/05-life/", "// Talim 2 (hatayı bul): Kayıp hücre.\n//\n// Düzelt.\npackage talim\n"
	files := map[string]string{
		"practice/go.mod":                                    "module x/practice\n",
		dir + "t2-hucre/talim.go":                            strings.ReplaceAll(start, "\n", " \r\n\r\n"),
		dir + "t2-hucre/testdata/baslangic/talim.go.txt":     start,
		dir + "t2-hucre/verilen.go":                          "package talim\n",
		dir + "t2-hucre - Kopya/talim.go":                    start,
		dir + "t1-test/testdata/baslangic/talim_test.go.txt": "// Talim 1 (sına): Silinen.\npackage talim\n",
		dir + "p-karinca/main.go":                            "// Kendin yaz: Karınca.\npackage main\n",
	}
	c := load(t, files)
	for name, want := range map[string]string{
		"5": "05-life/t1 05-life/t2 05-life/1 05-life/2 05-life/p", "5/t": "05-life/t1 05-life/t2", "life/P": "05-life/p", dir + "t2-hucre": "05-life/t2",
	} {
		if choice, err := c.Find(name); ids(choice.Tasks) != want {
			t.Errorf("Find(%q) = %q, %v; beklenen %q", name, ids(choice.Tasks), err, want)
		}
	}
	tasks := c.Lessons[1].Tasks()
	if got := []Kind{tasks[0].Kind, tasks[1].Kind, tasks[4].Kind}; !slices.Equal(got, []Kind{WriteTest, Debug, Program}) || tasks[1].Title != "Kayıp hücre" {
		t.Errorf("türler %q, başlık %q", got, tasks[1].Title)
	}
	if c.Untouched(tasks[0]) || !c.Untouched(tasks[1]) {
		t.Error("silinen dosya dokunulmuş, yalnızca boşlukları değişen dokunulmamış sayılmalıydı")
	}
	files[dir+"t2-hucre/zar/zar.go"], files[HomeworkFile] = "package zar\n", "5\n5/p"
	c = load(t, files)
	if homework, _ := c.Homework(); c.Untouched(c.Lessons[1].Tasks()[1]) || ids(homework) != "05-life/1 05-life/2 05-life/p" {
		t.Errorf("yeni bir dosya açan öğrenci göreve başlamıştır; ödev de %q olmamalı", ids(homework))
	}
}

func TestFind(t *testing.T) {
	c := load(t, nil)
	for name, want := range map[string]string{
		"5": "05-life/1 05-life/2", "5/2": "05-life/2", "life/1": "05-life/1", `lessons\05-life\2`: "05-life/2", "05 / 2": "05-life/2",
		"5/7": "olanlar: 1, 2", "lief/2": "demek istedin: 05-life", "2/1": "yerinde yok", "/": "diye bir ders yok",
	} {
		choice, err := c.Find(name)
		if err == nil && ids(choice.Tasks) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("Find(%q) = %q, %v; beklenen %q", name, ids(choice.Tasks), err, want)
		}
	}
}
