package main

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/tutor"
	"example.com/gogiller/internal/workspace"
)

// check, tek bir görevi `defter sina` gibi sınar.
func (j judge) check(q question) (answer, error) {
	c, task, err := j.layOut(q)
	if err != nil {
		return answer{}, err
	}
	checker := check.Checker{Catalog: c, Reuse: check.ReuseNone, Run: newTester(j, q, task).run}
	var o check.Outcome
	if task.Unit.IsPractice() {
		// Defter dokunulmamış görevlerin çoğunu derlemez. Düğmeye basan okur ise bir sonuç bekler.
		if o, err = checker.Try(context.Background(), task); err == nil && c.Untouched(task) {
			o.Verdicts[0].State = check.Untouched
		}
	} else {
		o, err = checker.Check(context.Background(), task.Unit)
	}
	if err != nil {
		return answer{}, err
	}
	return q.verdict(c, o, task), nil
}

// layOut, görevin dosyalarını bir klonda duracakları yerlere yazar.
func (j judge) layOut(q question) (*catalog.Catalog, *catalog.Task, error) {
	b, own := q.Bench, strings.TrimPrefix(q.Task.File, q.Bench.Dir+"/")
	files := source.Files{
		b.ModuleDir + "/go.mod":                []byte("module " + b.ModulePath + "\n"),
		path.Join(b.Dir, catalog.StartOf(own)): []byte(b.Files[q.Task.File]),
	}
	for name, text := range q.Files {
		files[name] = []byte(text)
	}
	top, _, _ := strings.Cut(b.Dir, "/")
	if err := os.RemoveAll(filepath.Join(j.root, top)); err != nil { // önceki sınamadan kalanlar
		return nil, nil, err
	}
	if err := files.Write(j.root); err != nil {
		return nil, nil, err
	}
	w, err := workspace.Open(j.root)
	if err != nil {
		return nil, nil, err
	}
	// Birimde yalnızca sorulan görev var: komşusunun sonsuz döngüsünü beklemeyiz.
	unit := &catalog.Unit{Module: workspace.Module(b.ModuleDir), Dir: b.Dir}
	task := &catalog.Task{
		ID: q.Task.ID, Kind: catalog.Kind(q.Task.Kind), Label: path.Base(q.Task.ID), Dir: b.Dir,
		Files: []string{own}, Test: catalog.Test{Name: catalog.CheckTest}, Unit: unit,
	}
	if task.Kind == catalog.Exercise {
		task.Test.Name = catalog.ExercisePrefix + task.Label
	}
	unit.Tasks = []*catalog.Task{task}
	return &catalog.Catalog{Workspace: w}, task, nil
}

// verdict, sonucu sayfanın göstereceği biçime çevirir.
func (q question) verdict(c *catalog.Catalog, o check.Outcome, task *catalog.Task) answer {
	v := o.Verdict(task)
	a := answer{Status: "Olmadı", Text: tutor.Trouble(c, o, task), Findings: q.buildFindings(o.Build + o.Vet)}
	switch {
	case v.State == check.Done && !o.NeedsMending():
		a.Status, a.Text = "Tamam", tutor.Verdict(c, v, 4)
	case v.State == check.Done:
		// tutor.Once'taki gibi: vet bulgusu görevi bırakır, oyunun bozuk bir testi bırakmaz.
		if a.Text = tutor.Trouble(c, o, nil); o.Vet == "" {
			a.Status = "Tamam"
		}
	case o.Lost != "":
		a.Status, a.Text = "Derlenmedi", o.Lost+" dosyasının içi boşalmış. Başlangıç hâlini “Sıfırla” geri getirir."
	case o.Build != "" && v.Result.Status == "":
		a.Status = "Derlenmedi"
	}
	for _, result := range append(o.Broken, v.Result) {
		a.Findings = append(a.Findings, q.crashFindings(result.Transcript)...)
	}
	return a
}
