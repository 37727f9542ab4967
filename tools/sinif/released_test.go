package sinif

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/gogiller/tools/internal/repo"
)

// released, öğrencilerin elinde olabilecek ilk sürümdür.
const released = "b6f4e37"

// O sürüme göre yazılmış yanıtlar, ister bütün depoyla ister tek başına gelsin, puanını korur.
func TestReleasedAnswers(t *testing.T) {
	modules, err := repo.Modules(root)
	must(t, err)
	class := t.TempDir()
	clone := filepath.Join(class, "Bütün depo")
	succeed(t, root, "git", "clone", "-q", root, clone)
	succeed(t, clone, "git", "checkout", "-q", released)
	for _, module := range modules {
		answer := files{module + "/alistirma.go": text(t, clone, "_cozumler", filepath.Base(module), "alistirma.go")}
		answer.write(t, clone)
		answer.write(t, filepath.Join(class, "Yalnız yanıtlar"))
	}
	// O sürümde tahta, dörtlülerini de tutuyordu; onları kullanan yanıt kendi oyunuyla derlenir.
	const four = "lessons/10-fourinrow/alistirma.go"
	files{four: text(t, clone, four) + "\nfunc quadCount(b *board) int { return len(b.quads) + len(b.through[0][0]) + evaluate(b) }\n"}.write(t, clone)
	results, _ := puanla(t, course(t, modules...).write(t, t.TempDir()), class, nil)
	for _, r := range results {
		if r.Score != 39 || r.MaxScore != 39 || len(results) != 2 {
			check(t, r, sample{points: strings.TrimSpace(strings.Repeat("111 ", 13))})
			t.Errorf("%s: %d/%d; beklenen 39/39", r.Student, r.Score, r.MaxScore)
		}
	}
}
