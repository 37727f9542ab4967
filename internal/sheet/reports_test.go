package sheet

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gogiller/internal/grade"
)

func named(name, outcomes string) grade.Card {
	c := card(outcomes)
	c.Student = name
	c.Marks[0].Answers[0].Task, c.Marks[0].Answers[0].Code = "ders/1", "kodu: "+name
	return c
}

// render, bütün çıktıları adlarıyla verir; geri bildirim sayfaları yollarıyla anılır.
func render(t *testing.T, results grade.Results) map[string]string {
	t.Helper()
	var table strings.Builder
	Table(&table, results)
	outputs := map[string]string{"tablo": table.String()}
	for name, format := range map[string]func(grade.Results) ([]byte, error){"csv": CSV, "json": JSON, "html": HTML} {
		data, err := format(results)
		if err != nil {
			t.Fatal(err)
		}
		outputs[name] = string(data)
	}
	files, err := Feedback(results)
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range files {
		outputs[name] = string(data)
	}
	return outputs
}

func expect(t *testing.T, text string, present bool, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) != present {
			t.Errorf("çıktıda %q var mı: %t; beklenen %t", part, !present, present)
		}
	}
}

func TestPlainClass(t *testing.T) {
	got := render(t, grade.Results{Cards: []grade.Card{named("Örnek Ayşe", "dy")}})
	if want := "\uFEFFöğrenci;ders;puan\r\nÖrnek Ayşe;1;\"50,0\"\r\n"; got["csv"] != want {
		t.Errorf("CSV = %q; beklenen %q", got["csv"], want)
	}
	expect(t, got["json"], true, `"similar": []`, `"seed": 0`, `"generated": false`)
	expect(t, got["json"], false, "number", "late", "unowned", "notes")
	expect(t, got["tablo"], true, "Yalnızca görünen testler")
	expect(t, got["html"], true, "Yalnızca görünen testler")
	expect(t, got["tablo"]+got["html"], false, "-tohum", "Sahipsiz", "Benzer")
}

func TestFullClass(t *testing.T) {
	ayse, can := named("Örnek Ayşe", "dy"), named("Örnek Can", "dd")
	ayse.Number, ayse.Late, ayse.Notes = "007", true, []string{"Örnek Can da olabilir"}
	ayse.Marks[0].Note = "öğretmene not\ngo vet: a.go:1: kuşkulu\nöğretmene ikinci not"
	ayse.Similar = []grade.Similar{{Student: "Örnek Can", Task: "ders/1", Code: "kodu: Örnek Can"}, {Student: "_cozumler", Task: "ders/1", Code: "bizim kod"}}
	can.Similar = []grade.Similar{{Student: "Örnek Ayşe", Task: "ders/1", Code: "kodu: Örnek Ayşe"}}
	ayse.Changes = []grade.Change{{File: "a.go", Before: "öğretmenin satırı\n", After: "yeni satır\n"}}
	ayse.Games = []grade.Game{{Changes: ayse.Changes, Tests: []grade.GameTest{{Name: "TestEski", Outcome: grade.Wrong}, {Name: "TestYeni", Outcome: grade.Right, IsNew: true}}}}
	got := render(t, grade.Results{
		Cards: []grade.Card{ayse, can}, Date: time.Date(2026, 3, 9, 14, 5, 0, 0, time.UTC),
		Seed: 4294967295, Generated: true, HasRoster: true, Unowned: []string{"kimin.go"},
	})

	want := "\uFEFFöğrenci;numara;ders;puan;geç\r\nÖrnek Ayşe;'007;1;\"50,0\";evet\r\nÖrnek Can;;2;\"100,0\";\r\nsahipsiz dosya: kimin.go;;;;\r\n"
	if got["csv"] != want {
		t.Errorf("CSV = %q; beklenen %q", got["csv"], want)
	}
	expect(t, strings.Join(strings.Fields(got["json"]), " "), true, `{ "student": "_cozumler", "task": "ders/1" }`,
		`"seed": 4294967295`, `"generated": true`, `"number": "007"`, `"late": true`, `"unowned": [ "kimin.go" ]`, `"notes": [`)
	expect(t, got["tablo"], true, "Örnek Ayşe (geç)", "kimin.go", "ders/1: _cozumler, Örnek Ayşe, Örnek Can", "-tohum 4294967295\n")
	expect(t, got["html"], true, "09.03.2026", "75,0", "-tohum 4294967295", ">geç<", "007", "kimin.go", "kanıt değil", "bizim kod", `"removed">öğretmenin satırı`)
	if n := strings.Count(got["html"], "kodu: Örnek Can"); n != 1 {
		t.Errorf("aynı çift %d kez gösterildi; beklenen 1", n)
	}
	_, afterNew, _ := strings.Cut(got["html"], "TestYeni geçti")
	expect(t, afterNew, true, "TestEski kaldı")

	own := got["Örnek Ayşe/geri-bildirim.html"]
	expect(t, own, true, "kodu: Örnek Ayşe", "50,0", "yeni satır", "TestYeni geçti", "kuşkulu")
	expect(t, own, false, "Örnek Can", "_cozumler", "bizim kod", "enzer", "kimin.go", "öğretmenin satırı", "öğretmene")
}

func TestTextStaysText(t *testing.T) {
	const odd = "=1;\"<img src=x>\x1b[2J\u202e\n"
	c := named(odd, "yd")
	c.Number, c.Notes = odd, []string{odd}
	c.Marks[0].Note, c.Marks[0].Broken, c.Marks[0].Answers[0].Message = odd, odd, odd
	c.Changes = []grade.Change{{File: odd, Before: odd, After: "a" + odd}}
	c.Games = []grade.Game{{Lesson: odd, Place: odd, Changes: c.Changes, Trouble: odd, Tests: []grade.GameTest{{Name: odd, IsNew: true}}}}
	c.Similar = []grade.Similar{{Student: odd + "2", Task: "ders/1", Code: odd}}
	got := render(t, grade.Results{Cards: []grade.Card{c}, HasRoster: true, Unowned: []string{odd}})
	for name, text := range got {
		if strings.HasSuffix(name, "html") {
			expect(t, text, true, "&lt;img src=x&gt;")
			expect(t, text, false, "<img")
		}
		if name != "json" {
			expect(t, text, false, "\x1b", "\u202e")
		}
	}
	cell := "=1;\"\"<img src=x>\uFFFD[2J\uFFFD \""
	expect(t, got["csv"], true, "\r\n\"'"+cell+";\"'"+cell+";1;", "\r\n\"sahipsiz dosya: "+cell+";;;\r\n")
	var students []jsonStudent
	if err := json.Unmarshal([]byte(got["json"]), &students); err != nil || students[0].Student != odd {
		t.Errorf("JSON adı olduğu gibi taşımadı (%v):\n%s", err, got["json"])
	}
}

func TestFolders(t *testing.T) {
	const moodle = "Örnek Ece_12_assignsubmission_file"
	var cards []grade.Card
	var want []string
	for _, test := range []struct{ student, folder, want string }{
		{moodle, "", moodle + " (2)"},
		{"Örnek Ece", moodle, moodle},
		{"Örnek Can", "../Can", "Örnek Can"},
		{"ÖRNEK CAN.", "..", "ÖRNEK CAN (2)"},
		{`a/b\c:d?`, "", "a_b_c_d_"},
		{"nul.txt", "", "_nul.txt"},
		{"Conrad", "", "Conrad"},
		{"..", "", "adsız"},
		{strings.Repeat("ş", 200), "", strings.Repeat("ş", 59) + "…"},
	} {
		cards, want = append(cards, grade.Card{Student: test.student, Folder: test.folder}), append(want, test.want)
	}
	if got := folders(cards); !slices.Equal(got, want) {
		t.Errorf("folders = %q; beklenen %q", got, want)
	}
}

func TestEveryoneCopied(t *testing.T) {
	var cards []grade.Card
	var everyone []grade.Similar
	for i := range 300 {
		cards = append(cards, named(fmt.Sprint("Örnek ", i), "d"))
		everyone = append(everyone, grade.Similar{Student: cards[i].Student, Task: "ders/1", Code: strings.Repeat("satır\n", 100)})
	}
	everyone = append(everyone, grade.Similar{Student: "_cozumler", Task: "ders/1", Code: "bizim kod"})
	for i := range cards {
		cards[i].Similar = slices.Delete(slices.Clone(everyone), i, i+1)
	}
	page, err := HTML(grade.Results{Cards: cards})
	if err != nil || len(page) > 60_000 {
		t.Errorf("sayfa %d bayt (%v); en çok 60.000 bekleniyordu", len(page), err)
	}
	expect(t, string(page), true, "ve 298 kişi daha", "Örnek 298, Örnek 299.", "bizim kod")
}

func TestCompareKeepsBothFiles(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	file := func() (lines []string) {
		for range rng.IntN(200) {
			lines = append(lines, fmt.Sprint(rng.IntN(60)))
		}
		return lines
	}
	for range 100 {
		before, after := file(), file()
		var a, b []string
		for _, l := range compare(before, after) {
			if l.Kind != added {
				a = append(a, l.Text)
			}
			if l.Kind != removed {
				b = append(b, l.Text)
			}
		}
		if !slices.Equal(a, before) || !slices.Equal(b, after) {
			t.Fatalf("compare(%q, %q) dosyaları geri vermedi", before, after)
		}
	}
}

func TestDiffs(t *testing.T) {
	var large strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&large, "%0100d\n", i)
	}
	got := diffs([]grade.Change{
		{File: "dev.go", Before: large.String(), After: strings.ReplaceAll(large.String(), "0\n", "x\n")},
		{File: "crlf.go", Before: "a\nb\n", After: "\uFEFFa\r\nb"},
		{File: "küçük.go", Before: "1\n2\n3\n4\n5\n6\n", After: "1\n2\n3\n4\n5\nx\n"},
	}, true)
	if len(got) != 2 {
		t.Fatalf("%d dosya gösterildi; yalnızca satır sonları değişen sayılmamalıydı", len(got))
	}
	if d := got[0]; d.Added != 1000 || d.Removed != 1000 || len(d.Lines) > mostLines || d.Cut == 0 {
		t.Errorf("dev.go: +%d -%d, %d satır; kısaltılmış +1000 -1000 bekleniyordu", d.Added, d.Removed, len(d.Lines))
	}
	if want := []line{{gap, ""}, {kept, "3"}, {kept, "4"}, {kept, "5"}, {removed, "6"}, {added, "x"}}; !slices.Equal(got[1].Lines, want) {
		t.Errorf("küçük.go = %v; beklenen %v", got[1].Lines, want)
	}
}
