package sheet

import (
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/workspace"
)

// card, tek dersli bir karnedir: d doğru, y yanlış, b boş, - sınanamadı.
func card(outcomes string) grade.Card {
	mark := grade.Mark{Lesson: "ders"}
	for i, letter := range outcomes {
		outcome := map[rune]grade.Outcome{'d': grade.Right, 'y': grade.Wrong, 'b': grade.Untouched}[letter]
		mark.Answers = append(mark.Answers, grade.Answer{Test: string(rune('1' + i)), Outcome: outcome})
	}
	return grade.Card{Marks: []grade.Mark{mark}}
}

func TestPercent(t *testing.T) {
	for outcomes, want := range map[string]string{"ddd": "100,0", "ddy": "66,7", "db-": "33,3", "yyy": "0,0", "dbbbbbbbbbbbbbbb": "6,3"} {
		if got := percent(card(outcomes)); got != want {
			t.Errorf("percent(%s) = %s; beklenen %s", outcomes, got, want)
		}
	}
}

func TestHardest(t *testing.T) {
	got := hardest([]grade.Card{card("ddby"), card("dyby"), card("----")})
	want := []tally{{"ders", "4", 0, 2, 0, 1}, {"ders", "3", 0, 0, 2, 1}, {"ders", "2", 1, 1, 0, 1}}
	if !slices.Equal(got, want) {
		t.Errorf("hardest = %v; beklenen %v", got, want)
	}
}

func TestAsText(t *testing.T) {
	for _, name := range []string{"=1+1", " @a", "-2", "+a", "007", "1-2", "3.5", "1e5", "202612345678"} {
		if got := asText(name); got != "'"+name {
			t.Errorf("asText(%q) = %q; başına ' bekleniyordu", name, got)
		}
	}
	for _, name := range []string{"Ayşe", "Ece 2", "a=b", "20261234"} {
		if got := asText(name); got != name {
			t.Errorf("asText(%q) = %q; değişmemeliydi", name, got)
		}
	}
}

func TestAbsentStudentGetsOneLine(t *testing.T) {
	card := grade.Card{Student: "Örnek Can", Notes: []string{"listede var ama teslimi yok"}, Marks: []grade.Mark{
		{Lesson: "03-carrot", Problem: grade.Missing, Detail: "ders teslimde bulunamadı; " + grade.NoFiles},
	}}
	if got, want := remarks([]grade.Card{card}), "\nÖrnek Can\n  listede var ama teslimi yok\n"; got != want {
		t.Errorf("remarks = %q; beklenen %q", got, want)
	}
	card.Notes = nil
	if got := remarks([]grade.Card{card}); !strings.Contains(got, grade.NoFiles) {
		t.Errorf("notu olmayan boş teslim için remarks = %q; nedeni yazmalıydı", got)
	}
}

func TestTableOfWholeBookFits(t *testing.T) {
	student := grade.Card{Student: strings.Repeat("ş", 50)}
	for _, m := range workspace.Book {
		student.Marks = append(student.Marks, grade.Mark{Lesson: m.Name(), Answers: []grade.Answer{{Outcome: grade.Right}}})
	}
	var out strings.Builder
	Table(&out, grade.Results{Cards: []grade.Card{student}})
	lines := strings.Split(out.String(), "\n")
	if head, row := len([]rune(lines[0])), len([]rune(lines[1])); head != row || row > 80 {
		t.Errorf("tablo hizalı değil ya da 80 sütunu aşıyor:\n%s", &out)
	}
}
