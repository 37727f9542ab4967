package grade

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/submission"
)

// drill, ödev verilmiş bir talim ya da programdır. practice modülünün yalnızca o görevi
// içeren bir kopyası, tek alıştırmalı bir ders gibi derlenir.
type drill struct {
	*lesson
	task     *catalog.Task
	dir      string       // modüle göre
	start    []byte       // öğrencinin dosyasının dokunulmamış hâli
	solution source.Files // öğretmende yoksa nil
}

func loadDrill(c *catalog.Catalog, task *catalog.Task) (*drill, error) {
	files, err := source.Read(c.Abs(task.Dir))
	shared, sharedErr := source.Read(c.Abs(string(catalog.Practice), "internal"))
	if err := errors.Join(err, sharedErr); err != nil {
		return nil, err
	}
	if task.Test.File == "" {
		return nil, fmt.Errorf("%s ödev verilmiş ama %s dosyası yerinde yok", task.ID, catalog.CheckFile)
	}
	d := &drill{task: task, dir: strings.TrimPrefix(task.Dir, string(catalog.Practice)+"/"), start: files[catalog.StartOf(task.Files[0])]}
	given := files.Only(catalog.IsGiven)
	clause, _ := parser.ParseFile(token.NewFileSet(), "", given[catalog.CheckFile], parser.PackageClauseOnly)
	d.lesson = &lesson{
		name: task.ID, path: c.Path(catalog.Practice), single: true,
		tests:     under(d.dir, given.Only(source.IsTest)),
		support:   under("internal", shared.Only(source.IsCode)),
		exercises: []exercise{{test: catalog.CheckTest, file: path.Join(d.dir, catalog.CheckFile), pkg: clause.Name.Name, task: task}},
	}
	if task.Kind != catalog.Program { // programın denetimi ayrı bir pakettir; öğrencinin adları onu etkilemez
		d.mentioned = mentions(d.tests)
	}
	maps.Copy(d.support, under(d.dir, given.Only(func(name string) bool { return !source.IsTest(name) })))
	d.support["go.mod"] = c.Read(string(catalog.Practice), "go.mod")
	if task.Solution != "" {
		d.solution, err = source.Read(c.Abs(task.Solution))
	}
	return d, err
}

func under(dir string, files source.Files) source.Files {
	moved := source.Files{}
	for name, data := range files {
		moved[path.Join(dir, name)] = data
	}
	return moved
}

// drillAnswers, teslimde göreve verilmiş birbirinden farklı yanıtlardır. Görev, klasörünün
// adından ya da, dosya tek başına geldiyse, başındaki başlıktan tanınır.
func (f finder) drillAnswers(d *drill) (found map[string]source.Files, err error) {
	found = map[string]source.Files{}
	heading, _, _ := strings.Cut(d.task.Text, "\n")
	for _, name := range f.names {
		if f.texts[name] == nil && path.Ext(name) != ".go" || ourOtherAnswers.MatchString(name) {
			continue
		}
		place, file := name, d.task.Files[0]
		if at := strings.LastIndex("/"+name, "/"+path.Base(d.dir)+"/"); at >= 0 {
			place = name[:at+len(path.Base(d.dir))]
			file = name[len(place)+1:]
		} else if !bytes.Contains(f.texts[name], []byte("// "+heading)) {
			continue
		}
		if catalog.IsGiven(file) || source.IsTest(file) && file != d.task.Files[0] {
			continue
		}
		data, err := f.tree.Read(name, maxLessonMB<<20)
		if errors.Is(err, submission.ErrTooBig) {
			return nil, fmt.Errorf("%s: %d MB sınırını aşıyor", name, maxLessonMB)
		} else if err != nil {
			return nil, err
		}
		if found[place] == nil {
			found[place] = source.Files{}
		}
		found[place][file] = plain(data)
	}
	return found, nil
}

// practise, öğrencinin bir talimdeki ya da programdaki sonucudur.
func (g *Grader) practise(ctx context.Context, f finder, d *drill, card *Card) (answer Answer, problem Problem, note string) {
	refuse := func(problem Problem, detail string) (Answer, Problem, string) {
		return Answer{Test: d.task.Label, Task: d.task.ID, Outcome: Wrong, Message: fmt.Sprintf("%s: %s", problem, detail)}, problem, ""
	}
	found, err := f.drillAnswers(d)
	if err != nil {
		return refuse(Unreadable, say.Line(err.Error()))
	}
	var worked []string
	for _, place := range slices.Sorted(maps.Keys(found)) {
		code := found[place]
		untouched := len(code) == 1 && catalog.SameCode(code[d.task.Files[0]], d.start)
		if !untouched && !slices.ContainsFunc(worked, func(other string) bool { return found[other].Sum() == code.Sum() }) {
			worked = append(worked, place)
		}
	}
	if own := slices.DeleteFunc(slices.Clone(worked), solutionsFolder.MatchString); len(own) > 0 {
		worked = own // öğrencinin kendi yanıtı varken yanına koyduğu çözümümüz aday değildir
	}
	switch {
	case len(found) == 0 && len(f.tree.Problems) > 0:
		return refuse(Unreadable, strings.Join(f.tree.Problems, "; "))
	case len(found) == 0:
		return refuse(Missing, say.Line("görev teslimde bulunamadı; "+f.seen()))
	case len(worked) == 0:
		return Answer{Test: d.task.Label, Task: d.task.ID, Outcome: Untouched, Message: "yapılmamış"}, "", ""
	case len(worked) > 1:
		return refuse(Ambiguous, say.Line("hangisi puanlanacak belli değil: "+few(worked)))
	}
	code := found[worked[0]]
	card.Changes = append(card.Changes, changes(d.task.Dir, source.Files{d.task.Files[0]: d.start}, code)...)
	mark := g.mark(ctx, d.lesson, under(d.dir, code), studentBuild)
	if mark.Problem != "" {
		return refuse(mark.Problem, mark.Detail)
	}
	answer = mark.Answers[0]
	answer.Test, answer.Code = d.task.Label, joined(code)
	return answer, "", mark.Note
}

// joined, bir yanıtın bütün dosyalarını art arda koyar.
func joined(code source.Files) string {
	var texts []string
	for _, name := range code.Names() {
		texts = append(texts, string(code[name]))
	}
	return strings.Join(texts, "\n")
}

// practiceMarks, bir dersin talimlerini bir sütunda, programını bir başkasında toplar.
func (g *Grader) practiceMarks(ctx context.Context, f finder, card *Card) (marks []Mark) {
	for _, d := range g.drills {
		answer, problem, note := g.practise(ctx, f, d, card)
		name, part := d.task.Unit.Lesson.Name, d.task.Label[:1]
		i := slices.IndexFunc(marks, func(m Mark) bool { return m.Lesson == name && m.Part == part })
		if i < 0 {
			i, marks = len(marks), append(marks, Mark{Lesson: name, Part: part, Problem: problem})
		}
		m := &marks[i]
		m.Answers, m.Note = append(m.Answers, answer), cmp.Or(m.Note, note)
		if problem != m.Problem || problem == NoBuild {
			m.Problem = "" // sütunun tamamı için söylenemeyen sorun, görevin kendi iletisinde kalır
		}
	}
	for i, m := range marks {
		if m.Problem != "" {
			marks[i].Detail = strings.TrimPrefix(m.Answers[0].Message, string(m.Problem)+": ")
			for a := range m.Answers {
				m.Answers[a].Outcome, m.Answers[a].Message = NotRun, ""
			}
		}
	}
	return marks
}

// rehearseDrill, görevin denetimini bizim çözümümüzle dener; çözüm silinmişse denenecek bir şey yoktur.
func (g *Grader) rehearseDrill(ctx context.Context, d *drill) error {
	if d.solution == nil {
		return nil
	}
	code := d.solution.Only(func(name string) bool { return !source.IsTest(name) || name == d.task.Files[0] })
	if mark := g.mark(ctx, d.lesson, under(d.dir, code), teacherBuild); mark.Score() == 0 {
		return fmt.Errorf("senin %s görevin kendi çözümüyle de geçmiyor; önce onu düzelt:\n%s", d.task.ID, mark.Detail+mark.Answers[0].Message)
	}
	return nil
}
