package check

import (
	"slices"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/gotest"
)

// State, bir görevin durumudur.
type State int

const (
	Untouched State = iota
	Wrong           // derlenmeyen de buna dahildir
	Done
)

// Verdict, bir görevin sonucudur.
type Verdict struct {
	Task   *catalog.Task
	State  State
	Result gotest.Result // testi çalışmadıysa Status boştur
}

// Outcome, birlikte sınanan görevlerin ve yanlarındaki kodun son hâlidir.
type Outcome struct {
	Unit     *catalog.Unit
	Verdicts []Verdict
	Broken   []gotest.Result // hiçbir göreve ait olmayan, geçmeyen testler
	Build    string          // derlenmeyen bir şey varsa go'nun iletileri
	Vet      string          // go test'i durduran vet bulguları
	Lost     string          // silinmiş ya da boşaltılmış görev dosyası
	Ran      int             // çalışan testlerin sayısı
	Coverage map[string]string
}

// Verdict, birimin görevlerinden birinin sonucudur.
func (o Outcome) Verdict(task *catalog.Task) Verdict {
	return o.Verdicts[slices.Index(o.Unit.Tasks, task)]
}

// NeedsMending, görevlerin yanıtlarından başka bir şeyin go test'i bozduğunu söyler.
func (o Outcome) NeedsMending() bool {
	return o.Build != "" || o.Vet != "" || len(o.Broken) > 0
}
