package sheet

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/grade"
)

//go:embed page.html
var page string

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
}

// HTML, başka hiçbir dosyaya gerek duymayan sınıf raporudur.
func HTML(results grade.Results) ([]byte, error) {
	t, err := template.New("").Funcs(template.FuncMap{
		"hardest": hardest, "percent": percent, "warnings": warnings,
		"look":  func(a grade.Answer) look { return looks[a.Outcome] },
		"short": func(test string) string { return strings.Replace(test, catalog.ExercisePrefix, "", 1) },
		"noteworthy": func(card grade.Card) bool {
			return len(card.Notes) > 0 || slices.ContainsFunc(card.Marks, func(m grade.Mark) bool {
				return len(warnings(m)) > 0 || slices.ContainsFunc(m.Answers, func(a grade.Answer) bool { return a.Outcome == grade.Wrong })
			})
		},
	}).Parse(page)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, results.Cards)
	return out.Bytes(), err
}
