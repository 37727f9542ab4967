package tutor

import (
	"path"
	"strings"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/say"
)

// scene, bir turun sonunda gösterilecek olandır.
type scene struct {
	catalog  *catalog.Catalog
	outcome  check.Outcome
	task     *catalog.Task // iş kalmadıysa nil
	finished *check.Verdict
	handIn   bool // biten görevle birlikte ödev de bitti
	list     string
	began    time.Time
}

// text, ekranın tamamıdır; görevin metni spare satır kısaltılır. İpuçları bitince istekler yeniden ilkinden başlar.
func (s scene) text(hints, spare int) string {
	if s.catalog == nil || s.list != "" {
		return s.list
	}
	var parts []string
	lesson := s.outcome.Unit.Lesson
	if v := s.finished; v != nil {
		text := "✓ " + Verdict(s.catalog, *v, 1)
		if v.Task.Solution != "" {
			text += "\n  Bizimkiyle karşılaştır: go tool defter cozum " + Argument(v.Task.ID)
		}
		if s.handIn {
			text += "\n" + homeworkDone
		}
		if s.task != nil && lesson != v.Task.Unit.Lesson {
			text += "\nSıradaki görev başka bir bölümden: " + say.Line(path.Join(lesson.Game.Dir, "README.md"))
		}
		parts = append(parts, text)
	} else if s.outcome.Build != "" && len(s.outcome.Verdicts) > 1 {
		parts = append(parts, "Alıştırmalar birlikte derlenir; bu hata düzelene kadar hiçbiri sınanamaz.")
	} else if len(s.outcome.Verdicts) > 0 {
		var cells []string
		for _, v := range s.outcome.Verdicts {
			cells = append(cells, say.Line(v.Task.ID)+" "+signs[v.State]+" "+words[v.State])
		}
		parts = append(parts, strings.Join(cells, "   "))
	}
	switch {
	case s.task != nil || s.outcome.NeedsMending():
		parts = append(parts, shortAdvice(s.catalog, s.outcome, s.task, spare))
	case len(lesson.Tasks()) == 0:
		parts = append(parts, "Düzeltilecek bir şey yok; görev de yok.")
	default:
		parts = append(parts, "Hepsi tamam, eline sağlık! Sırada ne var: go tool defter")
	}
	switch {
	case hints == 0:
	case s.task == nil || len(s.task.Hints) == 0:
		parts = append(parts, "Verecek ipucum yok.")
	default:
		parts = append(parts, Hint(s.task, (hints-1)%len(s.task.Hints)+1))
	}
	return strings.Join(parts, "\n\n")
}
