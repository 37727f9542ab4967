package grade

import (
	"context"
	"errors"
	"maps"
	"os"
	"path"
	"regexp"
	"strings"

	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
)

// changes, öğrencinin dosyalarından öğretmendekinden farklı olanlardır.
func changes(dir string, ours, theirs source.Files) (all []Change) {
	for _, name := range theirs.Names() {
		if path.Ext(name) == ".go" && string(ours[name]) != string(theirs[name]) {
			all = append(all, Change{say.Line(path.Join(dir, name)), string(ours[name]), string(theirs[name])})
		}
	}
	return all
}

// game, aday dersin kopyalanıp değiştirilmiş bir hâliyse onu öğrencinin kendi testleriyle birlikte sınar.
func (g *Grader) game(ctx context.Context, f finder, l *lesson, c candidate) (game Game, isCopy bool) {
	if c.module == "" || c.module == l.path && l.isNamed(c.dir) {
		return game, false
	}
	files := maps.Clone(c.code)
	err := f.take(files, c.dir, source.IsTest)
	files = files.Rename(c.module, l.path)
	ours := maps.Clone(l.code)
	maps.Copy(ours, l.tests)
	game = Game{Lesson: l.name, Place: say.Line(c.dir), Changes: changes("", ours, files)}
	if len(game.Changes) == 0 || len(game.Changes) == 1 && game.Changes[0].File == l.answerFile {
		return game, false
	}
	if err == nil {
		game.Tests, err = g.studentTests(ctx, l, files)
	}
	if err != nil {
		game.Trouble = say.Text(err.Error())
	}
	return game, true
}

var verdictLine = regexp.MustCompile(`(?m)--- (PASS|FAIL|SKIP): ([^\s/]+) \(`)

// studentTests, kopyanın kendi testlerini çalıştırır. Sonuç puana girmez ve hakemsizdir: testler öğrencinindir.
func (g *Grader) studentTests(ctx context.Context, l *lesson, files source.Files) (tests []GameTest, err error) {
	own := &lesson{path: l.path, support: l.support, tests: files.Only(source.IsTest)}
	w := g.workbench(own, studentBuild)
	defer func() { _ = os.RemoveAll(w.dir) }()
	if found := own.inspect(files); found != "" {
		return nil, errors.New(found)
	}
	if err := errors.Join(own.support.Write(w.src()), files.Write(w.src())); err != nil {
		return nil, err
	}
	book := mentions(l.tests)
	for _, dir := range own.testDirs() {
		program, _, err := w.compile(ctx, dir, source.Files{})
		if err != nil {
			return tests, errors.Join(errors.New("derlenmedi"), err)
		}
		result, err := g.run(ctx, w, dir, "", max(g.options.Timeout, ownTestsTimeout), program, "-test.v")
		if err != nil {
			return tests, err
		}
		for _, m := range verdictLine.FindAllStringSubmatch(result.Output, -1) {
			outcome := map[string]Outcome{"PASS": Right, "FAIL": Wrong, "SKIP": Untouched}[m[1]]
			tests = append(tests, GameTest{say.Line(path.Join(dir, m[2])), outcome, !book[m[2]]})
		}
		if !result.OK {
			return tests, errors.New(strings.TrimSpace(w.explain(result)))
		}
	}
	return tests, nil
}
