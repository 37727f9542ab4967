// Package tutor, sınamaların sonucunu öğrenciye anlatır: durum ekranı, sıradaki iş, ipuçları ve izle.
package tutor

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/explain"
	"example.com/gogiller/internal/gotest"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/transcript"
)

// Advice, görevin metnini ve şimdi düzeltilecek tek şeyi anlatır. task nil olabilir.
func Advice(c *catalog.Catalog, o check.Outcome, task *catalog.Task) string {
	return shortAdvice(c, o, task, 0)
}

// shortAdvice, Advice gibidir ama ekrana sığmak için görevin metnini spare satır kısaltır.
func shortAdvice(c *catalog.Catalog, o check.Outcome, task *catalog.Task, spare int) string {
	ownTrouble := o.Lost == "" && (o.Vet == "" && len(o.Broken) == 0 || o.Unit.IsPractice())
	if task != nil && ownTrouble && o.Verdict(task).State != check.Done {
		return statement(task, spare) + "\n\n" + Trouble(c, o, task)
	}
	return Trouble(c, o, task)
}

// Trouble, Advice'ın görev metni dışında kalanıdır.
func Trouble(c *catalog.Catalog, o check.Outcome, task *catalog.Task) string {
	var parts []string
	if mending := Mending(c, o, 1); mending != "" {
		parts = append(parts, mending)
	}
	switch {
	case task == nil || o.Build != "" && o.Verdict(task).Result.Status == "":
	case len(o.Broken) == 0:
		parts = append(parts, Verdict(c, o.Verdict(task), 2))
	case o.Verdict(task).Result.Status == gotest.Failed:
		parts = append(parts, task.Name()+" şimdilik geçmiyor ama nedeni bu olabilir; önce oyunu düzelt.")
	}
	return strings.Join(parts, "\n\n")
}

// Verdict, bir görevin sonucunu, testin en çok limit iletisiyle anlatır.
func Verdict(c *catalog.Catalog, v check.Verdict, limit int) string {
	switch {
	case v.State == check.Done:
		return titled(v.Task.Name()+" tamam.", v.Result.TellPrints(limit+2))
	case v.State == check.Untouched && v.Result.Status == gotest.Failed:
		return titled(v.Task.Name()+" seni bekliyor. Kod şu hâliyle:", v.Result.Tell(sources(c, v.Task.Unit), 1))
	case v.State == check.Untouched:
		return titled(v.Task.Name()+" seni bekliyor.", v.Result.TellPrints(limit+2))
	case v.Result.Status == "":
		return fmt.Sprintf("%s sınanamadı: %s testi yerinde yok ya da çalışmadı.", v.Task.Name(), v.Task.Test.Name)
	}
	return titled(v.Task.Name()+" henüz olmadı.", v.Result.Tell(sources(c, v.Task.Unit), limit))
}

// Mending, görevlerin yanıtları dışında go test'i bozan ne varsa en çok limit tanesini anlatır.
func Mending(c *catalog.Catalog, o check.Outcome, limit int) string {
	read := sources(c, o.Unit)
	if o.Lost != "" && len(o.Unit.Tasks) > 0 {
		return fmt.Sprintf("%s silinmiş ya da içi boşalmış. Başlangıç hâlini geri getirmek için:\n  go tool defter sifirla %s",
			say.Line(path.Join(o.Unit.Dir, o.Lost)), Argument(o.Unit.Tasks[0].ID))
	}
	var parts []string
	if o.Build != "" {
		parts = append(parts, titled("Kod derlenmiyor.", transcript.TellBuild(o.Build, read, limit)))
	}
	broken := slices.Clone(o.Broken)
	slices.SortStableFunc(broken, func(a, b gotest.Result) int { return vagueness(a) - vagueness(b) })
	for i, result := range broken {
		if i == limit {
			parts = append(parts, fmt.Sprintf("Oyunun %d testi daha geçmiyor.", len(broken)-i))
			break
		}
		title := "Oyunun kendi testi geçmiyor: " + say.Line(result.Test)
		if o.Unit.IsPractice() {
			title = "Kendi yazdığın test geçmiyor: " + say.Line(result.Test)
		}
		if result.Test == "" {
			title = "Testler çalışamıyor; sorun init'te ya da paket düzeyindeki bir değişkende olabilir."
		}
		parts = append(parts, titled(title, result.Tell(read, limit+1)))
	}
	if o.Vet != "" {
		parts = append(parts, titled("Kod derleniyor ama go vet bir yanlış buldu; düzelmeden go test geçmez.",
			transcript.TellBuild(o.Vet, read, limit)))
	}
	return strings.Join(parts, "\n")
}

var namesCall = regexp.MustCompile(`^\S+ [\w.]+\(`)

// vagueness, suçlu satırı ya da fonksiyonu gösteren testi, bütün oyunu oynatanın önüne alır.
func vagueness(result gotest.Result) int {
	if len(result.Places) > 0 || len(result.Messages) > 0 && namesCall.MatchString(result.Messages[0]) {
		return 0
	}
	return 1
}

// culprit, derleyicinin ilk iletisinin düştüğü görevdir; belli değilse nil.
func culprit(o check.Outcome) (task *catalog.Task) {
	findings := explain.Parse(o.Build)
	for _, t := range o.Unit.Tasks {
		if len(findings) > 0 && findings[0].File == t.Files[0] && 0 < t.Line && t.Line <= findings[0].Line &&
			(task == nil || task.Line < t.Line) {
			task = t
		}
	}
	return task
}

func sources(c *catalog.Catalog, unit *catalog.Unit) transcript.Sources {
	return func(file string) []byte { return c.Read(unit.Dir, file) }
}

func titled(title, body string) string {
	return strings.TrimRight(title+"\n"+say.Indent(body), "\n")
}

// Argument, bir dersin ya da görevin adını komut satırına yazılacağı gibi verir.
func Argument(name string) string {
	if name = say.Line(name); strings.ContainsAny(name, " ()&;'") {
		return `"` + name + `"`
	}
	return name
}
