package grade

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
)

const (
	// generatorFile, bir dersin girdi üreteçleridir: _cozumler/uretecler/DERS altında durur ve
	// hem bizim çözümümüzle hem öğrencininkiyle derlenir. İçinde beklenen değer yoktur.
	generatorFile   = "uretec_test.go"
	generatorPrefix = "defterGenerate"
)

// observation, üretilmiş bir çağrı ve kodun ona verdiği yanıttır.
type observation struct{ call, result string }

// loadReference, dersin çözümünü ve üreteçlerini okur; öğretmen silmişse ikisi de boş kalır.
func (l *lesson) loadReference(c *catalog.Catalog, tasks []*catalog.Task) {
	if len(tasks) == 0 || tasks[0].Solution == "" {
		return
	}
	text := plain(c.Read(tasks[0].Solution, source.Exercises))
	l.reference = candidate{code: source.Files{l.answerFile: text}, files: []string{l.answerFile}}
	l.reference.answers = l.answersIn(l.reference.code, l.reference.files)
	if generator := c.Read(catalog.Solutions, "uretecler", path.Base(tasks[0].Solution), generatorFile); generator != nil {
		l.tests[generatorFile] = generator
		for i, e := range l.exercises {
			if name := generatorPrefix + e.task.Label; slices.Contains(source.Funcs(generator), name) {
				l.exercises[i].generator = name
			}
		}
	}
}

// expect, çözümümüzün üretilen girdilere verdiği yanıtları öğrenir. Öğretmen bir alıştırmayı
// değiştirmiş, çözümümüz artık geçmiyorsa o alıştırmada yalnızca testlere bakılır.
func (g *Grader) expect(ctx context.Context, l *lesson) (warnings []string) {
	if !slices.ContainsFunc(l.exercises, func(e exercise) bool { return e.generator != "" }) {
		return nil
	}
	mark := g.build(ctx, l, l.grafted(l.reference, false), teacherBuild)
	for i, answer := range mark.Answers {
		if e := &l.exercises[i]; answer.Outcome == Right {
			e.expected = answer.observed
		} else if e.generator != "" {
			e.generator = ""
			warnings = append(warnings, fmt.Sprintf("%s için %s altındaki çözüm senin testlerinden geçmiyor; "+
				"bu alıştırmada üretilmiş girdi kullanılmayacak.", e.task.ID, catalog.Solutions))
		}
	}
	if !slices.ContainsFunc(l.exercises, func(e exercise) bool { return e.generator != "" }) {
		delete(l.tests, generatorFile)
	}
	return warnings
}

// observations, hakemin parolanın ardından yazdığı satırları okur.
func observations(output, password string) (all []observation) {
	for line := range strings.Lines(output) {
		var o observation
		if rest, ours := strings.CutPrefix(line, password+" "); ours {
			if _, err := fmt.Sscanf(rest, "%q %q", &o.call, &o.result); err == nil {
				all = append(all, o)
			}
		}
	}
	return all
}

// mismatch, yanıtların çözümümüzünkilerden ayrıldığı en küçük girdiyi anlatır; ayrılmıyorlarsa boştur.
func mismatch(got, want []observation) string {
	worst := -1
	for i := range want {
		if (i >= len(got) || got[i] != want[i]) && (worst < 0 || len(want[i].call) < len(want[worst].call)) {
			worst = i
		}
	}
	if worst < 0 {
		return ""
	}
	result := "(bu çağrı yapılamadı)"
	if worst < len(got) && got[worst].call == want[worst].call {
		result = got[worst].result
	}
	// Uzun sonuçlar, ayrıldıkları yerin biraz öncesinden gösterilir.
	came, expected := []rune(result), []rune(want[worst].result)
	same := 0
	for same < min(len(came), len(expected)) && came[same] == expected[same] {
		same++
	}
	if same > 200 {
		came, expected = append([]rune("…"), came[same-40:]...), append([]rune("…"), expected[same-40:]...)
	}
	show := func(text string) string { return say.Clip(say.Line(text), 400) }
	return fmt.Sprintf("görünen testler geçti ama üretilen bir girdide sonuç yanlış\n%s\n  gelen:    %s\n  beklenen: %s",
		show(want[worst].call), show(string(came)), show(string(expected)))
}
