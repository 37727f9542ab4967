package denetim

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/gogiller/internal/catalog"
)

// Her alıştırma dokunulmamışken atlanır, çözümüyle geçer, yanlış ya da çöken yanıtla kalır.
func TestExercises(t *testing.T) {
	c, err := catalog.Load(root)
	must(t, err)
	eachModule(t, func(t *testing.T, module string) {
		choice, err := c.Find(module)
		must(t, err)
		dir := filepath.Join(root, module)
		blank := read(t, dir, "alistirma.go")
		answers := []struct{ name, source, want string }{
			{"dokunulmamış", blank, "SKIP"},
			{"çözüm", read(t, root, "_cozumler", path.Base(module), "alistirma.go"), "PASS"},
			{"yanlış yanıt", read(t, root, "_cozumler/yanlis/alistirmalar", path.Base(module), "alistirma.go"), "FAIL"},
			{"çöken yanıt", strings.ReplaceAll(blank, "panic(todo)", `panic("eyvah")`), "FAIL"},
		}
		for _, answer := range answers {
			source, overlay := filepath.Join(t.TempDir(), "alistirma.go"), filepath.Join(t.TempDir(), "overlay.json")
			write(t, source, answer.source)
			write(t, overlay, fmt.Sprintf(`{"Replace": {%q: %q}}`, filepath.Join(dir, "alistirma.go"), source))
			output, _ := try(t, dir, "GOWORK=off", "go", "test", "-overlay", overlay, "-v", ".")

			for _, task := range choice.Lesson.Game.Tasks {
				if want := fmt.Sprintf("\n--- %s: %s ", answer.want, task.Test.Name); !strings.Contains(output, want) {
					t.Errorf("%s: çıktıda %q yok:\n%s", answer.name, want, output)
				}
			}
			// Düz go test de çökmenin satırını ve denenen çağrıyı söyler.
			if crashes := len(crashReport.FindAllString(output, -1)); strings.Contains(answer.source, "eyvah") && crashes != len(choice.Lesson.Game.Tasks) {
				t.Errorf("çökmelerin %d tanesinde satır ile çağrı var:\n%s", crashes, output)
			}
			// Oyun alıştırmaları çağırmaz; yanıt ne olursa olsun dersin öteki testleri geçmeli.
			for _, failed := range failedTest.FindAllStringSubmatch(output, -1) {
				if !strings.HasPrefix(failed[1], "TestAlistirma") {
					t.Errorf("%s: %s kaldı", answer.name, failed[1])
				}
			}
		}
	})
}

var (
	failedTest  = regexp.MustCompile(`(?m)^--- FAIL: (\S+)`)
	crashReport = regexp.MustCompile(`alistirma\.go:\d+: kodun çöktü: eyvah\n(.*oraya.*\n)?.*denenen çağrı: \S`)
)
