package grade

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/gotest"
	"example.com/gogiller/internal/sandbox"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/transcript"
)

// runMemoryMB, işletim sisteminin koyduğu sınırdır; hakem daha önce, 512 MB'ta durdurur.
const runMemoryMB = 1536

const ownTestsTimeout = 20 * time.Second

// judge, kodu derler ve her alıştırmayı ayrı bir süreçte sınar.
func (g *Grader) judge(ctx context.Context, w workbench, code source.Files) (Mark, error) {
	l := w.lesson
	mark := l.unmarked("", "")
	if l.onlyAnswersDiffer(code) {
		if mark, err := g.judgeAnswers(ctx, w, code); !errors.As(err, new(buildError)) {
			return mark, err
		}
		_ = os.RemoveAll(w.src()) // hatayı uzun yol, testleri karıştırmadan anlatır
	}
	if err := w.prepare(ctx, code); err != nil {
		return mark, err
	}
	// Alt paketlere dokunulmamışsa testleri öğretmendekiyle aynı sonucu verir.
	below := func(name string) bool { return strings.Contains(name, "/") }
	sameBelow := code.Only(below).Sum() == l.code.Only(below).Sum()

	for _, dir := range l.testDirs() {
		graded := slices.ContainsFunc(l.exercises, func(e exercise) bool { return e.dir() == dir })
		if !graded && sameBelow && dir != "." && code.Sum() != l.code.Sum() {
			continue
		}
		program, vet, err := w.compile(ctx, dir, l.tests.Only(func(name string) bool { return path.Dir(name) == dir }))
		var broken string
		if failure, failed := errors.AsType[buildError](err); failed && !l.single {
			// Oyunu değiştiren öğrenci oyunun testlerini derlenmez etmiş olabilir;
			// alıştırmaların testleri tek başlarına yine derlenebilir.
			broken, err = "testler derlenmiyor\n"+string(failure), nil
			if graded {
				program, vet, err = w.compile(ctx, dir, l.exerciseTests(dir))
			}
		} else if err == nil && !l.single {
			broken, err = g.ownTests(ctx, w, program, dir)
		}
		mark.Broken = cmp.Or(mark.Broken, broken)
		mark.Note = cmp.Or(mark.Note, vetNote(vet))
		for i, e := range l.exercises {
			if err == nil && e.dir() == dir {
				mark.Answers[i], err = g.answer(ctx, w, program, e)
			}
		}
		if err != nil {
			return mark, err
		}
	}
	return mark, nil
}

func vetNote(vet string) string {
	if vet == "" {
		return ""
	}
	return "go vet bir yanlış buldu (puan kırılmadı): " + vet
}

// exerciseTests, dir'deki alıştırma testleri ile içinde test olmayan yardımcı dosyalardır.
func (l *lesson) exerciseTests(dir string) source.Files {
	return l.tests.Only(func(name string) bool {
		onlyHelpers := !bytes.Contains(l.tests[name], []byte("\nfunc Test"))
		return path.Dir(name) == dir && (onlyHelpers || slices.ContainsFunc(l.exercises, func(e exercise) bool { return e.file == name }))
	})
}

func (g *Grader) run(ctx context.Context, w workbench, dir, input string, timeout time.Duration, args ...string) (sandbox.Result, error) {
	// Süresi dolan test, nerede takıldığını yazıp kendisi biter; bitmezse biz bitiririz.
	args = append(args, "-test.timeout="+timeout.String())
	return g.options.Box.Run(ctx, w.dir, sandbox.Job{
		Args: args, Dir: filepath.Join("src", dir), Env: []string{"DEFTER_HAKEM=1", transcript.CallVariable + "=1"},
		Input: input, Timeout: timeout + 3*time.Second, MemoryMB: runMemoryMB,
	})
}

var (
	passLine = regexp.MustCompile(`(?m)PASS\r?$`)
	skipLine = regexp.MustCompile(`--- SKIP: ` + wrapperPrefix)
	failLine = regexp.MustCompile(`(?m)FAIL\r?$`)
)

// ownTests, dersin alıştırma dışındaki testlerini çalıştırır; kalırlarsa nedenini verir.
func (g *Grader) ownTests(ctx context.Context, w workbench, program, dir string) (string, error) {
	skip := "-test.skip=^(" + catalog.ExercisePrefix + "|" + wrapperPrefix + ")"
	result, err := g.run(ctx, w, dir, "", max(g.options.Timeout, ownTestsTimeout), program, skip)
	if err != nil || result.OK && passLine.MatchString(result.Output) {
		return "", err
	}
	return w.explain(result), nil
}

// answer, tek bir alıştırmayı çalıştırır. Puanı yalnızca hakemin geri yazdığı parola getirir.
func (g *Grader) answer(ctx context.Context, w workbench, program string, e exercise) (Answer, error) {
	password := rand.Text()
	result, err := g.run(ctx, w, e.dir(), fmt.Sprint(password, " ", g.options.Seed), g.options.Timeout, program, "-test.v", "-test.run=^"+wrapperPrefix+e.test+"$")
	answer := Answer{Test: e.label(), Task: e.task.ID, Outcome: Wrong}
	switch {
	case result.OK && skipLine.MatchString(result.Output): // atlanan bir alt test de olabilir
		answer.Outcome, answer.Message = Untouched, "yapılmamış"
	case result.OK && strings.Contains(result.Output, password):
		observed := observations(result.Output, password)
		if answer.Message = mismatch(observed, e.expected); answer.Message == "" {
			answer.Outcome = Right
		}
		if e.expected == nil {
			answer.observed = observed
		}
	default:
		result.Output = strings.ReplaceAll(result.Output, password, "")
		answer.Message = w.explain(result)
	}
	return answer, err
}

// explain, geçemeyen bir testin nedenini ilk satıra, çıktısını altına yazar.
func (w workbench) explain(result sandbox.Result) string {
	t := transcript.Read(result.Output, filepath.ToSlash(w.src()))
	if t.Stop = cmp.Or(t.Stop, gotest.Limit(result.Stopped)); t.Stop != transcript.NotStopped {
		return t.Tell(w.source, 6)
	}
	if result.OK || !failLine.MatchString(result.Output) {
		t.Stop = transcript.Quit
		return t.Tell(w.source, 6)
	}
	return strings.TrimSpace("test geçmedi\n" + t.Tell(w.source, 6))
}
