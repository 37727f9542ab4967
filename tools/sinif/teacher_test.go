package sinif

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gogiller/tools/internal/repo"
)

func TestTeachersOwnExercises(t *testing.T) {
	tree := course(t, bagels).with(load(t, root, "_cozumler/01-bagels", "_cozumler/uretecler/01-bagels"))
	const test = "package main\nimport \"testing\"\nfunc TestAlistirma%d(t *testing.T) {\n%s\nif %s(2) != 4 { t.Error(`yanlış`) }\n}\n"
	// Öğretmen ikisini de kendi kopyasında çözmüş; eksik teslim o çözümle tamamlanmamalı.
	tree[bagels+"/alistirma.go"] += "\nfunc twice(n int) int { return 2 * n }\n"
	teacher := tree.with(files{
		"odev.txt": "1\nsinav\n", bagels + "/dort_test.go": fmt.Sprintf(test, 4, "defer guard(t)", "twice"),
		"sinav/go.mod": "module sinav\ngo 1.26.0\n", "sinav/soru_test.go": fmt.Sprintf(test, 1, "", "square"),
		"sinav/soru.go": "package main\nfunc square(n int) int { return n * n }\nfunc main() {}\n",
	}).write(t, t.TempDir())
	class := files{
		"Eski dosyalı/alistirma.go": answers("", ""),
		"Sınava giren/cevap.go":     "package main\nfunc square(x int) int { return x * x }\n",
	}.write(t, t.TempDir())
	results, got := puanla(t, teacher, class, nil, "-tohum", "7")
	check(t, results[0], sample{points: "1110 0", reasons: []string{"yapılmamış", "eksik"}})
	check(t, results[1], sample{points: "0000 1", reasons: []string{"görülenler: cevap.go"}})
	if results[0].Seed != 7 || strings.Contains(got.stderr, "Yalnızca görünen") {
		t.Errorf("tohum %d; beklenen 7, üretilmiş girdilerle:\n%s", results[0].Seed, got.stderr)
	}

	must(t, os.RemoveAll(filepath.Join(teacher, "_cozumler")))
	_, got = puanla(t, teacher, class, nil)
	contains(t, "uyarı", got.stderr, "Yalnızca görünen testler")
	if full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0); err == nil {
		defer full.Close()
		var complaint strings.Builder
		cmd := command(teacher, nil, defter, "puanla", class)
		if cmd.Stdout, cmd.Stderr = full, &complaint; cmd.Run() == nil || !strings.Contains(complaint.String(), "diskte yer yok") {
			t.Errorf("dolu diske yazılan rapor hata vermeliydi:\n%s", &complaint)
		}
	}
}

// Bütün derslerde: tablodan okuyan sıfır, başka türlü yazan tam puan alır; çözümümüzü kılık değiştirtip getiren belli olur.
func TestHonestAndOtherwise(t *testing.T) {
	modules, err := repo.Modules(root)
	must(t, err)
	teacher, class := course(t, modules...).with(load(t, root, "_cozumler")).write(t, t.TempDir()), t.TempDir()
	disguise := strings.NewReplacer("\n\t}\n", "\n\n\t} // kendim yazdım\n", "found", "bulunan", "result", "netice", "best", "iyisi")
	for _, module := range modules {
		name := filepath.Base(module)
		files{
			"Dürüst/" + name + ".go":  text(t, root, "_cozumler/ikinci/alistirmalar", name, "alistirma.go"),
			"Kopyacı/" + name + ".go": disguise.Replace(solution(t, module)),
			"Tablocu/" + name + ".go": text(t, root, "_cozumler/yanlis/tablolar", name, "alistirma.go"),
		}.write(t, class)
	}
	results, _ := puanla(t, teacher, class, nil)
	full := strings.TrimSpace(strings.Repeat("111 ", len(modules)))
	check(t, results[0], sample{points: full})
	check(t, results[1], sample{points: full})
	check(t, results[2], sample{points: strings.ReplaceAll(full, "1", "0"), reasons: []string{"üretilen bir girdide"}})
	if len(results[0].Similar) > 0 {
		t.Errorf("başka türlü yazılmış yanıtlar kopya sayıldı: %v", results[0].Similar)
	}
	t.Log(results[1].Similar)
	for _, module := range modules {
		contains(t, "benzerler", fmt.Sprint(results[1].Similar), "{_cozumler "+filepath.Base(module)+"/")
	}
}
