package roottest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/gotest"
	"example.com/gogiller/internal/transcript"
	"example.com/gogiller/internal/tutor"
)

// judge, bir birimin sonucunu kök testin sonucuna çevirir. Dokunulmamış görev yalnızca ödevse hatadır.
func (s *Session) judge(o check.Outcome) (text string, failed bool) {
	var faults []string
	if mending := tutor.Mending(s.checker.Catalog, o, 5); mending != "" {
		faults = append(faults, mending)
	}
	results, waiting := slices.Clone(o.Broken), 0
	for _, v := range o.Verdicts {
		results = append(results, v.Result)
		switch set := slices.Contains(s.homework, v.Task); {
		case v.State == check.Done, s.filteredOut(o, v):
		case v.State == check.Untouched && set:
			faults = append(faults, fmt.Sprintf("%s ödev verilmiş (%s) ama yapılmamış.", v.Task.ID, catalog.HomeworkFile))
		case v.State == check.Untouched:
			waiting++
		case v.Result.Status != "" || set && !o.NeedsMending():
			faults = append(faults, v.Task.Test.Name+": "+tutor.Verdict(s.checker.Catalog, v, 6))
		}
	}
	if slices.ContainsFunc(results, func(r gotest.Result) bool { return r.Stop == transcript.TooSlow }) {
		faults = append(faults, fmt.Sprintf("Testler %.0f saniyede bitmedi.", s.options.timeout.Seconds()))
	}
	if len(faults) > 0 {
		return o.Unit.Dir + ": testler geçmedi.\n" + strings.Join(faults, "\n"), true
	}
	text = fmt.Sprintf("%s: %d test çalıştı, %d alıştırma bekliyor", o.Unit.Dir, o.Ran, waiting)
	for _, name := range slices.Sorted(maps.Keys(o.Coverage)) {
		text += fmt.Sprintf("\n%s: kapsam %s", name, o.Coverage[name])
	}
	return text, false
}

// filteredOut, görevin testinin -run ya da -skip yüzünden çalışmadığını söyler.
func (s *Session) filteredOut(o check.Outcome, v check.Verdict) bool {
	return (s.options.run != "" || s.options.skip != "") && v.State == check.Wrong && v.Result.Status == "" && !o.NeedsMending()
}
