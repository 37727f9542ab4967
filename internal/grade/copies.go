package grade

import (
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/similar"
	"example.com/gogiller/internal/source"
)

// maxSimilar, bir öğrencinin bir görevi için sayılan benzerlerin sınırıdır.
const maxSimilar = 10

// entry, bir göreve verilmiş bütün yanıtlardır. İlki bizim çözümümüzdür; öbürleri karnelerin sırasıyladır.
type entry struct {
	task    string
	codes   []string
	answers []similar.Answer
	alike   [][]int
}

// compare, birbirine ya da çözümümüze fazla benzeyen yanıtları karnelere yazar.
func (g *Grader) compare(cards []Card) {
	var entries []entry
	for _, l := range g.graded {
		var own []entry
		for _, e := range l.exercises {
			given := []string{joined(l.code.Only(func(name string) bool { return source.IsCode(name) && name != l.answerFile }))}
			own = append(own, newEntry(e.task, l.codeOf(e.task, l.reference), append(given, l.stubs[e.task.Func].Text), cards))
		}
		markTwins(own)
		entries = append(entries, own...)
	}
	for _, d := range g.drills {
		entries = append(entries, newEntry(d.task, joined(d.solution), []string{string(d.start)}, cards))
	}
	for _, e := range entries {
		for i := range cards {
			others := slices.Sorted(slices.Values(e.alike[i+1]))
			for _, j := range others[:min(len(others), maxSimilar)] {
				name := catalog.Solutions
				if j > 0 {
					name = cards[j-1].Student
				}
				cards[i].Similar = append(cards[i].Similar, Similar{name, e.task, e.codes[j]})
			}
		}
	}
}

func newEntry(task *catalog.Task, solution string, given []string, cards []Card) entry {
	for _, hint := range task.Hints {
		for i, part := range strings.Split(hint, "```") {
			if i%2 == 1 {
				given = append(given, "func _() {\n"+strings.TrimPrefix(part, "go"))
			}
		}
	}
	e := entry{task: task.ID, codes: []string{solution}}
	for _, card := range cards {
		code := ""
		for _, mark := range card.Marks {
			if i := slices.IndexFunc(mark.Answers, func(a Answer) bool { return a.Task == task.ID }); i >= 0 {
				code = mark.Answers[i].Code
			}
		}
		e.codes = append(e.codes, code)
	}
	starter := similar.NewStarter(given...)
	for _, code := range e.codes {
		e.answers = append(e.answers, starter.Read(code))
	}
	e.alike = similar.Find(e.answers)
	return e
}

// markTwins, bir dersin yanıtları tek tek göze batmayacak kadar kısa olsa da hepsi tıpatıp aynı
// olan çiftleri bulur ve en uzun yanıtlarıyla işaretler.
func markTwins(entries []entry) {
	// Çözümü olmayan görev öğretmenin eklediğidir; ona bakmak, öbürlerindeki kopyayı gizlerdi.
	entries = slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.answers[0].Size() == 0 })
	if len(entries) < 2 {
		return
	}
	for i := range entries[0].answers {
		size, longest := 0, 0
		for k, e := range entries {
			if size += e.answers[i].Size(); e.answers[i].Size() > entries[longest].answers[i].Size() {
				longest = k
			}
		}
		var twins []int
		for j := range entries[0].answers {
			if j != i && !slices.ContainsFunc(entries, func(e entry) bool { return !e.answers[i].Twins(e.answers[j]) }) {
				twins = append(twins, j)
			}
		}
		for _, j := range twins {
			known := slices.ContainsFunc(entries, func(e entry) bool { return slices.Contains(e.alike[i], j) })
			if !known && similar.Enough(size) && (j == 0 || !similar.Common(len(twins)+1, len(entries[0].answers))) {
				entries[longest].alike[i] = append(entries[longest].alike[i], j)
			}
		}
	}
}
