package check

import (
	"context"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/gotest"
)

// practice, bir talimi ya da programı sınar. Dokunulmamış olanı derlemez.
func (c Checker) practice(ctx context.Context, task *catalog.Task) (Outcome, error) {
	if c.Untouched(task) {
		return Outcome{Unit: task.Unit, Verdicts: []Verdict{{Task: task, State: Untouched}}}, nil
	}
	return c.Try(ctx, task)
}

// Symptom, dokunulmamış bir talim bozuk kodla geliyorsa sonuca o kodun ne yaptığını da ekler.
func (c Checker) Symptom(ctx context.Context, o Outcome) (Outcome, error) {
	if !o.Unit.IsPractice() {
		return o, nil
	}
	v := o.Verdicts[0]
	if v.State != Untouched || v.Task.Kind != catalog.Compile && v.Task.Kind != catalog.Debug {
		return o, nil
	}
	o, err := c.Try(ctx, v.Task)
	if err == nil {
		o.Verdicts[0].State = Untouched
	}
	return o, err
}

// Try, bir talimi ya da programı, dokunulmuş olup olmadığına bakmadan derler ve sınar.
// Klasöründeki her test görevin parçasıdır; öğrencinin kendi yazdıkları da.
func (c Checker) Try(ctx context.Context, task *catalog.Task) (Outcome, error) {
	own := strings.TrimPrefix(task.Dir, string(catalog.Practice)+"/")
	unrelated := func(name string) bool {
		shared := name == "go.mod" || name == "go.sum" || strings.HasPrefix(name+"/", "internal/")
		return !shared && !strings.HasPrefix(name+"/", own+"/") && name != path.Dir(own)
	}
	r := c.persist(ctx, c.job(task.Unit, unrelated, "./..."), task.Unit)
	o := Outcome{Unit: task.Unit, Build: r.Build, Vet: r.vet, Ran: len(r.Results), Coverage: r.Coverage}
	if o.Build != "" && len(strings.TrimSpace(string(c.Read(task.Dir, task.Files[0])))) == 0 {
		o.Lost = task.Files[0]
	}

	v := Verdict{Task: task, State: Wrong}
	v.Result, _ = r.Find(c.key(task))
	failed := slices.DeleteFunc(r.Results, func(result gotest.Result) bool { return result.Status != gotest.Failed })
	ownTest := slices.IndexFunc(failed, func(result gotest.Result) bool { return result.Key != c.key(task) })
	switch {
	case v.Result.Status == gotest.Passed:
		v.State, o.Broken = Done, failed // öğrencinin fazladan yazdığı bir test puanını düşürmez
	case ownTest >= 0 && (task.Kind == catalog.WriteTest || v.Result.Status == ""):
		// Denetim yalnızca "testin kalıyor" der; nedenini öğrencinin kendi testi söyler.
		said := v.Result.Messages
		v.Result = failed[ownTest]
		v.Result.Messages = slices.Concat(said, v.Result.Messages)
	}
	o.Verdicts = []Verdict{v}
	return o, r.err
}
