// Package grade, öğrencilerin kodunu öğretmenin testleriyle puanlar.
//
// Bir teslimin yolu: find.go yanıtları bulur, candidate.go aralarından seçer, complete.go eksiklerini
// tamamlar, build.go geçici bir kopyada derler, judge.go her alıştırmayı hakemin (referee) gözetiminde
// çalıştırır, generated.go sonuçlarını bizim çözümümüzünkilerle karşılaştırır.
package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/parallel"
	"example.com/gogiller/internal/sandbox"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/submission"
	"example.com/gogiller/internal/workspace"
)

// Tek bir go komutuna tanınan süreler. Öğretmenin derlemesi önbelleği de doldurur.
const (
	teacherBuild = 15 * time.Minute
	studentBuild = 2 * time.Minute
)

// Options, bir puanlamanın ayarlarıdır.
type Options struct {
	Box     sandbox.Box
	Timeout time.Duration // bir göreve tanınan süre
	Seed    uint64        // üretilen girdilerin tohumu
	Games   bool          // kopyalanıp değiştirilmiş oyunlar da sınansın
}

// Grader, bir sınıfı puanlar. İşi bitince Close çağrılmalıdır.
type Grader struct {
	known   []*lesson // teslimlerde tanınan dersler
	graded  []*lesson // bunlardan puanlananlar
	drills  []*drill
	options Options
	tools   toolchain
	scratch string
	benches atomic.Int64

	mutex sync.Mutex
	marks map[string]func() Mark // ders ve içerikten sonuca; aynı içerik bir kez derlenir
}

// New, öğretmenin deposunu okur. odev.txt'deki görevler puanlanır; dosya yoksa ya da
// boşsa kitabın bütün alıştırmaları.
func New(ctx context.Context, c *catalog.Catalog, options Options) (*Grader, error) {
	homework, err := c.Homework()
	if err != nil {
		return nil, err
	}
	g := &Grader{options: options, marks: map[string]func() Mark{}}
	for _, course := range c.Lessons {
		set := slices.DeleteFunc(slices.Clone(course.Game.Tasks), func(task *catalog.Task) bool { return !slices.Contains(homework, task) })
		listed := len(set) > 0
		if !listed && !slices.Contains(workspace.Book, course.Game.Module) {
			continue
		} else if !listed {
			set = course.Game.Tasks
		}
		l, err := loadLesson(c, course.Game, set)
		switch {
		case err != nil:
			return nil, err
		case listed && len(l.exercises) == 0:
			return nil, fmt.Errorf("%s ödev verilmiş ama %s testi yerinde yok", set[0].ID, set[0].Test.Name)
		case listed:
			// Birbirinin kopyası iki dersten ödev olanı önce tanınsın.
			g.known, g.graded = slices.Insert(g.known, len(g.graded), l), append(g.graded, l)
		case len(l.exercises) > 0:
			g.known = append(g.known, l)
		}
	}
	if len(homework) == 0 {
		g.graded = g.known
	}
	for _, task := range catalog.Tasks(c.Lessons) {
		if task.Unit.IsPractice() && slices.Contains(homework, task) {
			d, err := loadDrill(c, task)
			if err != nil {
				return nil, err
			}
			g.drills = append(g.drills, d)
		}
	}
	if len(g.graded)+len(g.drills) == 0 {
		return nil, errors.New("puanlanacak ders bulunamadı; lessons klasörü yerinde mi?")
	}
	for _, other := range g.known {
		for _, l := range g.lessons() {
			l.borrow(other)
		}
	}
	if g.tools, err = newToolchain(ctx, c.Root); err != nil {
		return nil, err
	}
	if g.scratch, err = os.MkdirTemp("", "defter-"); err == nil {
		g.scratch, err = filepath.Abs(g.scratch)
	}
	if err != nil {
		return nil, fmt.Errorf("geçici klasör açılamadı: %s", say.Cause(err))
	}
	return g, nil
}

// lessons, derlenecek her şeydir: dersler, talimler ve programlar.
func (g *Grader) lessons() []*lesson {
	all := slices.Clone(g.graded)
	for _, d := range g.drills {
		all = append(all, d.lesson)
	}
	return all
}

// Close, geçici dosyaları siler.
func (g *Grader) Close() { _ = os.RemoveAll(g.scratch) }

// Rehearse, öğretmenin kendi derslerini bir teslim gibi sınar. Derlenmeyen bir test
// böylece bütün sınıfa sıfır olarak yazılmadan ortaya çıkar.
func (g *Grader) Rehearse(ctx context.Context) (warnings []string, err error) {
	g.download(ctx)
	marks := make([]Mark, len(g.graded))
	doubts := make([][]string, len(g.graded))
	parallel.Each(ctx, len(g.graded), func(i int) {
		doubts[i] = g.expect(ctx, g.graded[i])
		marks[i] = g.mark(ctx, g.graded[i], g.graded[i].code, teacherBuild)
	})
	warnings = slices.Concat(doubts...)
	errs := make([]error, len(g.drills))
	parallel.Each(ctx, len(g.drills), func(i int) { errs[i] = g.rehearseDrill(ctx, g.drills[i]) })
	if err := cmp.Or(ctx.Err(), errors.Join(errs...)); err != nil {
		return nil, err
	}
	for i, mark := range marks {
		if mark.Problem != "" {
			return nil, fmt.Errorf("senin %s dersin sınanamıyor; önce onu düzelt:\n%s", mark.Lesson, mark.Detail)
		}
		if g.graded[i].flaky = mark.Broken != ""; g.graded[i].flaky {
			warnings = append(warnings, fmt.Sprintf("%s dersinin kendi testleri sende de kalıyor; "+
				"öğrenciler bu yüzden işaretlenmeyecek: %s", mark.Lesson, mark.Broken))
		}
		for _, answer := range mark.Answers {
			if answer.Outcome == Right {
				warnings = append(warnings, fmt.Sprintf("%s/%s senin kopyanda geçiyor; alıştırmayı çözmediysen "+
					"bu test herkese puan verir.", mark.Lesson, answer.Test))
			}
		}
	}
	if len(g.graded) > 0 && !g.generated() {
		warnings = append(warnings, "Yalnızca görünen testler kullanılıyor: üreteçler ya da çözümler ("+catalog.Solutions+") yerinde yok.")
	}
	return warnings, nil
}

func (g *Grader) generated() bool {
	return slices.ContainsFunc(g.graded, func(l *lesson) bool { return l.tests[generatorFile] != nil })
}

// download, öğretmenin go.mod'larındaki kütüphaneleri indirir. Ağa çıkabilen tek
// adım budur; olmazsa eksik kütüphaneyi derleme bildirir.
func (g *Grader) download(ctx context.Context) {
	files := g.lessons()[0].support.Only(func(name string) bool { return name == "go.mod" || name == "go.sum" })
	cmd := exec.CommandContext(ctx, "go", "mod", "download")
	cmd.Dir = filepath.Join(g.scratch, "indir")
	cmd.Env = append(cmd.Environ(), "GOWORK=off")
	if files.Write(cmd.Dir) == nil {
		_ = cmd.Run()
	}
}

// Class, öğrencileri aynı anda puanlar; her biri bittikçe done'ı çağırır.
func (g *Grader) Class(ctx context.Context, students []submission.Student, done func(Card)) (Results, error) {
	cards := make([]Card, len(students))
	var mutex sync.Mutex
	parallel.Each(ctx, len(students), func(i int) {
		cards[i] = g.card(ctx, students[i])
		mutex.Lock()
		defer mutex.Unlock()
		if ctx.Err() == nil {
			done(cards[i])
		}
	})
	if ctx.Err() == nil {
		g.compare(cards)
	}
	return Results{Cards: cards, Date: time.Now(), Seed: g.options.Seed, Generated: g.generated()}, ctx.Err()
}

func (g *Grader) card(ctx context.Context, student submission.Student) Card {
	tree := submission.Open(student)
	defer tree.Close()
	card := Card{
		Student: student.Name, Number: student.Number, Folder: student.Folder, Late: student.Late,
		Notes: slices.Concat(student.Notes, tree.Problems),
	}
	if len(tree.Links) > 0 {
		card.Notes = append(card.Notes, "sembolik bağlar izlenmedi: "+few(tree.Links))
	}
	finder := newFinder(tree, g.known)
	for _, l := range g.known {
		graded := slices.Contains(g.graded, l)
		if !graded && !g.options.Games {
			continue
		}
		all, err := finder.candidates(l)
		for _, c := range all {
			if !g.options.Games {
				break
			}
			if game, isCopy := g.game(ctx, finder, l, c); isCopy {
				card.Games = append(card.Games, game)
			}
		}
		if graded && err != nil {
			card.Marks = append(card.Marks, l.unmarked(Unreadable, say.Line(err.Error())))
		} else if graded {
			card.Marks = append(card.Marks, g.lessonMark(ctx, finder, l, all, &card))
		}
	}
	card.Marks = append(card.Marks, g.practiceMarks(ctx, finder, &card)...)
	return card
}

func (g *Grader) lessonMark(ctx context.Context, f finder, l *lesson, all []candidate, card *Card) Mark {
	chosen, choice, ok := f.choose(l, all)
	if !ok {
		return choice
	}
	card.Changes = append(card.Changes, changes(l.name, l.code, chosen.code.Rename(chosen.modulePath(), l.path))...)
	mark := g.assess(ctx, l, chosen)
	if mark.Note = strings.TrimSpace(choice.Note + "\n" + mark.Note); l.flaky {
		mark.Broken = ""
	}
	return mark
}

// mark, dersin bu hâlini daha önce sınadıysa aynı sonucu verir.
func (g *Grader) mark(ctx context.Context, l *lesson, code source.Files, buildTime time.Duration) Mark {
	key := l.path + "\n" + l.name + "\n" + code.Sum()
	g.mutex.Lock()
	result, known := g.marks[key]
	if !known {
		result = sync.OnceValue(func() Mark { return g.build(ctx, l, code, buildTime) })
		g.marks[key] = result
	}
	g.mutex.Unlock()
	return result()
}

// build, dersin bu hâlini geçici bir klasörde derler ve sınar.
func (g *Grader) build(ctx context.Context, l *lesson, code source.Files, buildTime time.Duration) Mark {
	w := g.workbench(l, buildTime)
	defer func() { _ = os.RemoveAll(w.dir) }()
	mark, err := g.judge(ctx, w, code)
	if failure, failed := errors.AsType[buildError](err); failed {
		return l.unmarked(NoBuild, string(failure))
	} else if err != nil {
		return l.unmarked(Unreadable, say.Line(err.Error()))
	}
	return mark
}

func (g *Grader) workbench(l *lesson, buildTime time.Duration) workbench {
	return workbench{g.tools, l, filepath.Join(g.scratch, fmt.Sprint(g.benches.Add(1))), buildTime}
}
