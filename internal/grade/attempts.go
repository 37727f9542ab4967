package grade

import (
	"context"
	"slices"
	"strings"

	"example.com/gogiller/internal/source"
)

// assess, adayı puanlar. Önce teslim edildiği gibi, eksikleri tamamlanarak denenir. Öğrencinin
// oyunda yaptığı bir değişiklik yanıtlarını derlenmez ya da yanlış gösteriyor olabilir; o zaman
// yanıtlar bir de öğretmenin oyununda denenir.
func (g *Grader) assess(ctx context.Context, l *lesson, c candidate) Mark {
	first := l.completed(c)
	if len(l.code.Only(func(name string) bool { return name != l.answerFile && c.code[name] != nil })) == 0 {
		first = l.grafted(c, true) // oyundan hiçbir dosya gelmemiş
	}
	mark := g.mark(ctx, l, first, studentBuild)
	mark.Answers = slices.Clone(mark.Answers)
	tried := []string{first.Sum()}
	try := func(code source.Files) (Mark, bool) {
		if slices.Contains(tried, code.Sum()) {
			return Mark{}, false
		}
		tried = append(tried, code.Sum())
		other := g.mark(ctx, l, code, studentBuild)
		other.Answers = slices.Clone(other.Answers)
		return other, other.Problem == ""
	}
	if mark.Problem == NoBuild {
		if bare, built := try(l.finish(c.code, c)); built {
			mark = bare
		}
	}
	failing := func() bool {
		return mark.Problem == NoBuild || slices.ContainsFunc(mark.Answers, func(a Answer) bool { return a.Outcome == Wrong })
	}
	for _, withHelpers := range []bool{true, false} {
		if !failing() || !withHelpers && !c.mixed {
			break
		}
		if other, built := try(l.grafted(c, withHelpers)); built {
			mark = better(mark, other)
		}
	}
	for i, e := range l.exercises {
		mark.Answers[i].Code = l.codeOf(e.task, c)
	}
	return mark
}

// better, öğretmenin oyununda geçen alıştırmaları sonuca katar.
func better(mark, grafted Mark) Mark {
	if mark.Problem != "" {
		grafted.Note = strings.TrimSpace("teslim bütünüyle derlenmedi; yanıtlar senin oyununda sınandı\n" + mark.Detail + "\n" + grafted.Note)
		return grafted
	}
	for i, answer := range grafted.Answers {
		if answer.Outcome == Right && mark.Answers[i].Outcome != Right {
			mark.Answers[i] = answer
			mark.Note = strings.TrimSpace(mark.Note + "\n" + answer.Test + " öğrencinin değiştirdiği oyunda değil, seninkinde geçti")
		}
	}
	return mark
}
