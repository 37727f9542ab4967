package sheet

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/say"
)

//go:embed *.html
var templates embed.FS

// tally, bir alıştırmada sınıfın durumudur.
type tally struct {
	Lesson, Test                    string
	Right, Wrong, Untouched, NotRun int
}

// hardest, en az çözülen beş alıştırmadır; eşitlikte daha çok yanlış yapılan öndedir.
// Sınanabilen herkesin çözdüğü alıştırma listeye girmez.
func hardest(cards []grade.Card) []tally {
	var tallies []tally
	for m, mark := range cards[0].Marks {
		for a, answer := range mark.Answers {
			count := map[grade.Outcome]int{}
			for _, card := range cards {
				count[card.Marks[m].Answers[a].Outcome]++
			}
			if count[grade.Wrong]+count[grade.Untouched] > 0 {
				tallies = append(tallies, tally{mark.Lesson, answer.Test,
					count[grade.Right], count[grade.Wrong], count[grade.Untouched], count[grade.NotRun]})
			}
		}
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return cmp.Or(a.Right-b.Right, b.Wrong-a.Wrong) })
	return tallies[:min(len(tallies), 5)]
}

// look, bir sonucun sayfadaki görünüşüdür.
type look struct{ Class, Sign, Word string }

var looks = map[grade.Outcome]look{
	grade.Right:     {"right", "✓", "doğru"},
	grade.Wrong:     {"wrong", "✗", "yanlış"},
	grade.Untouched: {"untouched", "·", "yapılmamış"},
	grade.NotRun:    {"warn", "?", "sınanamadı"},
}

// HTML, başka hiçbir dosyaya gerek duymayan sınıf raporudur.
func HTML(results grade.Results) ([]byte, error) {
	var out bytes.Buffer
	err := pages().ExecuteTemplate(&out, "class.html", results)
	return []byte(say.Text(out.String())), err
}

var pages = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"hardest": hardest, "percent": percent, "average": average, "warnings": warnings,
		"diffs": diffs, "groups": groups, "few": few, "excerpt": excerpt, "tests": sortTests, "advice": advice,
		"join":  strings.Join,
		"look":  func(outcome grade.Outcome) look { return looks[outcome] },
		"short": func(test string) string { return strings.Replace(test, catalog.ExercisePrefix, "", 1) },
		"points": func(card grade.Card) string {
			score, most := card.Score()
			return fmt.Sprintf("%d/%d", score, most)
		},
		"noteworthy": func(card grade.Card) bool {
			return len(card.Notes)+len(card.Changes)+len(card.Games) > 0 || slices.ContainsFunc(card.Marks, func(m grade.Mark) bool {
				return len(warnings(m)) > 0 || slices.ContainsFunc(m.Answers, func(a grade.Answer) bool { return a.Outcome == grade.Wrong })
			})
		},
	}).ParseFS(templates, "*.html"))
})

// excerpt, bir yanıtın sayfaya sığan başıdır.
func excerpt(code string) string { return say.Clip(say.Head(strings.TrimSpace(code), 200), 10_000) }

// gameTests, bir oyunun testleridir. Kitabın kalmayan testleri yalnızca sayılır.
type gameTests struct {
	New, Failed     []grade.GameTest
	Passed, Skipped int
}

func sortTests(game grade.Game) (tests gameTests) {
	for _, test := range game.Tests {
		switch {
		case test.IsNew:
			tests.New = append(tests.New, test)
		case test.Outcome == grade.Wrong:
			tests.Failed = append(tests.Failed, test)
		case test.Outcome == grade.Right:
			tests.Passed++
		default:
			tests.Skipped++
		}
	}
	return tests
}
