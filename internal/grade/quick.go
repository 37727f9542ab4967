package grade

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"example.com/gogiller/internal/source"
)

// onlyAnswersDiffer, oyunun öğretmendekiyle aynı olduğunu ve öğrencinin kodunun testlere hiç
// değmediğini söyler. Teslimlerin çoğu böyledir; onlarda oyunun testlerini derleyip çalıştırmak gerekmez.
func (l *lesson) onlyAnswersDiffer(code source.Files) bool {
	if l.single || code.Sum() == l.code.Sum() || slices.ContainsFunc(l.exercises, func(e exercise) bool { return e.dir() != "." }) {
		return false
	}
	for name, text := range l.code {
		if name != l.answerFile && !bytes.Equal(code[name], text) {
			return false
		}
	}
	own := code.Only(func(name string) bool { return name == l.answerFile || l.code[name] == nil })
	for name, text := range own {
		if path.Dir(name) != "." || !source.IsCode(name) || bytes.Contains(text, []byte("//go:")) {
			return false
		}
	}
	for name := range mentions(own) {
		if l.testNames[name] || name == "init" {
			return false
		}
	}
	return l.inspect(own) == ""
}

// judgeAnswers, böyle bir teslimi tek bir derlemeyle sınar.
func (g *Grader) judgeAnswers(ctx context.Context, w workbench, code source.Files) (Mark, error) {
	l := w.lesson
	mark := l.unmarked("", "")
	referee := source.Files{
		refereeName + "/referee.go": refereeSource,
		refereeName + ".go":         fmt.Appendf(nil, "package %s\nimport _ %q\n", l.pkg, w.refereePath()),
	}
	if err := errors.Join(l.support.Write(w.src()), code.Write(w.src()), referee.Write(w.src())); err != nil {
		return mark, err
	}
	program, vet, err := w.compile(ctx, ".", l.exerciseTests("."))
	mark.Note = vetNote(vet)
	for i, e := range l.exercises {
		if err == nil {
			mark.Answers[i], err = g.answer(ctx, w, program, e)
		}
	}
	return mark, err
}
