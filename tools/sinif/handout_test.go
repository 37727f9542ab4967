package sinif

import (
	"archive/zip"
	"bufio"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const hiddenTest = `package main

import "testing"

func TestAlistirma4(t *testing.T) {
	defer guard(t)
	if !hasRepeat("5675") {
		t.Fail()
	}
}
`

// lecturer, görevleri kendi kopyasında çözmüş ve köke öteberi bırakmış bir öğretmenin deposudur.
func lecturer(t *testing.T, changes files) student {
	tree := withPractice(t).with(load(t, root, "_cozumler/01-bagels", "_cozumler/uretecler/01-bagels"), answered(t, "t1-fis", ""), files{
		bagels + "/alistirma.go": solution(t, bagels), bagels + "/gizli_test.go": hiddenTest,
	}, changes)
	return student{t, tree.write(t, t.TempDir())}
}

func unzip(t *testing.T, file, dir string) string {
	t.Helper()
	archive, err := zip.OpenReader(file)
	must(t, err)
	must(t, os.CopyFS(dir, archive))
	must(t, archive.Close())
	return dir
}

func TestHandOut(t *testing.T) {
	private := files{
		"tools/a.go": "", "web/a.js": "", ".git/HEAD": "", ".ci/run": "", "_yedek/a.txt": "", "dist/a.html": "",
		"notlar.csv": "", "liste.txt": "", "docs/rapor.html": "", "teslimler/Örnek Ayşe/alistirma.go": solution(t, bagels),
		"lessons/kopyam/go.mod": "module kopyam\n", "lessons/kopyam/alistirma.go": solution(t, bagels),
		bagels + "/alistirma.go.bak": solution(t, bagels), bagels + "/yardimci.go": "package main\nfunc myTrick() {}\n",
		bagels + "/ek_test.go":        "package main\nimport \"testing\"\nfunc TestAlistirma5(t *testing.T) { t.Fail() }\n",
		drills + "t1-fis/yardimci.go": "package talim\n", drills + "t1-fis/notum.txt": "", drills + "t1-fis - Kopya/talim.go": "",
	}
	clean := withPractice(t)
	maps.DeleteFunc(clean, func(name, _ string) bool { return strings.HasPrefix(name, "_cozumler/") })
	teacher := lecturer(t, private.with(files{"go.work": clean["go.work"] + "use ./lessons/kopyam\n", "odev.txt": "1/1\n1/4\n1/t1\n"}))
	out := t.TempDir()
	folder, archive := filepath.Join(out, "hafta"), filepath.Join(out, "hafta.zip")
	teacher.expect("dagit "+folder, 0, "gizli_test.go", "ek_test.go gizli sayıldı", "teslimler/", "notlar.csv", "lessons/kopyam/", "1/4 yalnızca gizli", "!ÇÖZÜLMÜŞ")
	if got := execute(t, command(teacher.dir, []string{"HOME=" + out, "USERPROFILE=" + out, "GOCACHE=" + goEnv(t, "GOCACHE")}, defter, "dagit", "~/hafta.zip")); got.code != 0 {
		t.Fatal(got.stderr)
	}
	teacher.expect("dagit "+folder, 1, "zaten var")
	teacher.expect("dagit "+archive, 1, "zaten var")
	teacher.expect("dagit icerde", 1, "deponun içindeki")
	teacher.expect("dagit", 2)
	teacher.expect("dagit -gradescope klasor", 2)

	given := load(t, folder, ".")
	if !maps.Equal(given, load(t, unzip(t, archive, t.TempDir()), ".")) {
		t.Error("zip ile klasörün içindekiler farklı")
	}
	want := clean.with(files{"odev.txt": "1/1\n1/t1\n", "go.work": given["go.work"]})
	for name := range given.with(want) {
		got, isGiven := given[name]
		if text, isWanted := want[name]; got != text || isGiven != isWanted {
			t.Errorf("%s, dokunulmamış depodakinden farklı (pakette: %t, depoda: %t)", name, isGiven, isWanted)
		}
	}
	shows(t, "go.work", given["go.work"], "./"+bagels, "./practice", "!kopyam")

	watch := command(folder, nil, "go", "tool", "defter", "izle")
	keys, err := watch.StdinPipe()
	must(t, err)
	screen, err := watch.StdoutPipe()
	must(t, err)
	must(t, watch.Start())
	shown := ""
	for lines := bufio.NewScanner(screen); !strings.Contains(shown, "Ctrl-C") && lines.Scan(); {
		shown += lines.Text() + "\n"
	}
	fmt.Fprintln(keys, "yeter")
	must(t, watch.Wait())
	shows(t, "izle", shown, "seni bekliyor")

	if got := execute(t, command(folder, nil, "go", "test", "./...")); got.code == 0 || !strings.Contains(got.stdout, "Puan: 0/2") {
		t.Errorf("ödev yapılmamışken go test ./... kalmalıydı:\n%s%s", got.stdout, got.stderr)
	}
	must(t, os.Remove(filepath.Join(folder, "odev.txt")))
	succeed(t, folder, "go", "test", "./...")
}

// Bütün kitap, her görevi çözülmüş bir kopyadan da eksiksiz ve çözümsüz çıkmalı.
func TestHandOutOfWholeBook(t *testing.T) {
	book := load(t, root, "go.mod", "go.sum", "go.work", "cmd", "internal", "lessons", "projects", "practice", "docs")
	solved := book.with(load(t, root, "_cozumler"))
	var tasks []struct{ Dir, Solution string }
	must(t, json.Unmarshal([]byte(succeed(t, root, defter, "liste", "-json")), &tasks))
	for _, task := range tasks {
		maps.Copy(solved, load(t, filepath.Join(root, task.Solution), ".").under(task.Dir+"/"))
	}
	folder := filepath.Join(t.TempDir(), "kitap")
	student{t, solved.write(t, t.TempDir())}.expect("dagit "+folder, 0, "_cozumler/", "!Dikkat")
	given := load(t, folder, ".")
	for name := range given.with(book) {
		if given[name] != book[name] && filepath.Ext(name) != "" {
			t.Errorf("%s pakette eksik, fazla ya da değişmiş", name)
		}
	}

	// Tek tek satırlar her yerde geçebilir; bir çözümün çoğu ise katlanmış ipuçları dışında bir arada bulunmamalı.
	folded := regexp.MustCompile(`(?s)<details>.*?</details>`)
	for name, content := range given {
		given[name] = folded.ReplaceAllString(content, "")
	}
	for _, task := range tasks {
		for file, answer := range load(t, filepath.Join(root, task.Solution), ".") {
			var own []string
			for line := range strings.Lines(answer) {
				if line = strings.TrimSpace(line); len(line) > 25 && !strings.Contains(book[task.Dir+"/"+file], line) {
					own = append(own, line)
				}
			}
			for name, content := range given {
				missing := slices.DeleteFunc(slices.Clone(own), func(line string) bool { return strings.Contains(content, line) })
				if len(own) >= 4 && 2*len(missing) < len(own) && filepath.Base(name) != "ipuclari.md" {
					t.Errorf("%s, %s/%s çözümünü ele veriyor", name, task.Solution, file)
				}
			}
		}
	}
}

func TestHandOutKeepsAdditions(t *testing.T) {
	const added = "\n// Alıştırma 4: İki katı.\nfunc twice(n int) int { %s }\n"
	const test = "package main\nimport \"testing\"\nfunc TestAlistirma4(t *testing.T) {\n%s\nif twice(2) != 4 { t.Fail() }\n}\n"
	teacher := lecturer(t, files{
		bagels + "/alistirma.go":  solution(t, bagels) + fmt.Sprintf(added, "panic(todo)"),
		bagels + "/gizli_test.go": fmt.Sprintf(test, "defer guard(t)"),
		"lessons/sinav/go.mod":    "module sinav\n\ngo 1.26.0\n", "odev.txt": "1\nsinav\n",
		"lessons/sinav/soru.go": "package main\nfunc twice(n int) int { return 2 * n }\n", "lessons/sinav/soru_test.go": fmt.Sprintf(test, ""),
	})
	folder := filepath.Join(t.TempDir(), "hafta")
	teacher.expect("dagit "+folder, 0, "sinav/4 pakette ÇÖZÜLMÜŞ", "!bagels/4 pakette", "!gizli sayıldı")
	code := text(t, folder, bagels, "alistirma.go")
	if !strings.Contains(code, "func twice") || strings.Count(code, "panic(todo)") != 4 {
		t.Errorf("dört alıştırma da yapılmamış olmalıydı:\n%s", code)
	}
	contains(t, "sınavın tek testi", text(t, folder, "lessons/sinav/soru_test.go"), "TestAlistirma4")

	must(t, os.Rename(filepath.Join(teacher.dir, "lessons/sinav/soru_test.go"), filepath.Join(teacher.dir, "lessons/sinav/gizli_test.go")))
	teacher.expect("dagit "+folder+"2", 1, "bütün alıştırma testleri gizli")
}

func TestHandIn(t *testing.T) {
	s := student{t, withPractice(t).write(t, t.TempDir())}
	s.expect("teslim", 1, "teslim edilecek bir şey yok")
	answered(t, "t1-fis", "").write(t, s.dir)
	s.expect("teslim", 0, "✓ 01-bagels/t1", "!01-bagels/t2", "!01-bagels/1", "Hepsi tamam")

	homework := files{"odev.txt": "1\n1/t1\n1/t2\n"}
	homework.with(answered(t, "p-makas", ""), files{"baska.zip": files{"a": "b"}.zip(t)}).write(t, s.dir)
	s.save("alistirma.go", answers("", ""))
	s.expect("teslim", 0, "✓ 01-bagels/3", "· 01-bagels/t2", "1 görev henüz bitmedi")
	s.expect("teslim baska.zip", 1, "zaten var")
	s.expect("teslim odev.txt", 2)
	for name := range load(t, unzip(t, filepath.Join(s.dir, "teslim.zip"), t.TempDir()), ".") {
		if strings.Contains(name, "p-makas") || strings.Contains(name, "_cozumler") {
			t.Errorf("%s ödev değil ama teslimde", name)
		}
	}

	class := files{"Örnek Ayşe.zip": text(t, s.dir, "teslim.zip")}.write(t, t.TempDir())
	results, got := puanla(t, lecturer(t, homework).dir, class, nil)
	if len(results) != 1 || results[0].Score != 5 || results[0].MaxScore != 6 {
		t.Errorf("teslim 6 üzerinden 5 almalıydı: %+v\n%s", results, got.stdout)
	}
}

func goEnv(t *testing.T, name string) string {
	return strings.TrimSpace(succeed(t, root, "go", "env", name))
}

func TestAutograder(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("Gradescope Linux'ta çalışır")
	}
	archive, base := filepath.Join(t.TempDir(), "puanlayici.zip"), t.TempDir()
	lecturer(t, files{"odev.txt": "1\n1/t1\n", "notlar.csv": ""}).expect("dagit -gradescope "+archive, 0, "tohumu", "notlar.csv")
	unzip(t, archive, filepath.Join(base, "source"))
	must(t, os.Rename(filepath.Join(base, "source/run_autograder"), filepath.Join(base, "run_autograder")))
	// Go kuruluyken hiçbir şey indirilmemeli; denenirse bu sahte programlar kurulumu durdurur.
	for _, program := range []string{"curl", "apt-get"} {
		must(t, os.WriteFile(filepath.Join(base, program), []byte("#!/bin/sh\nexit 1\n"), 0o755))
	}
	env := []string{
		"AUTOGRADER_DIR=" + base, "PATH=" + base + ":" + os.Getenv("PATH"), "GOPROXY=off",
		"GOCACHE=" + goEnv(t, "GOCACHE"), "GOMODCACHE=" + goEnv(t, "GOMODCACHE"),
	}
	if got := execute(t, command(base, env, filepath.Join(base, "source/setup.sh"))); got.code != 0 {
		t.Fatalf("setup.sh %d koduyla bitti:\n%s", got.code, got.stderr)
	}
	submit := func(what string, work files, score float64, tests int, wants ...string) {
		t.Helper()
		must(t, os.RemoveAll(filepath.Join(base, "submission")))
		work.write(t, filepath.Join(base, "submission"))
		ran := execute(t, command(base, env, filepath.Join(base, "run_autograder")))
		var got struct {
			Score *float64
			Tests []struct{ Visibility string }
		}
		written := text(t, base, "results/results.json")
		must(t, json.Unmarshal([]byte(written), &got))
		if ran.code != 0 || got.Score == nil || *got.Score != score || len(got.Tests) != tests {
			t.Errorf("%s: %d testten %v puan beklenirdi:\n%s\n%s", what, tests, score, written, ran.stderr)
		}
		contains(t, what, written, wants...)
	}
	submit("doğru teslim", answered(t, "t1-fis", "").with(files{bagels + "/alistirma.go": answers("", "")}), 5, 5, "visibility")
	submit("tek dosya", files{"alistirma.go": answers("", "")}, 4, 5)
	contains(t, "üreteçler", text(t, base, "source/kurs/_cozumler/uretecler/01-bagels/uretec_test.go"), "defterGenerate")
	files{"source/kurs/odev.txt": "yok\n"}.write(t, base)
	submit("bozuk puanlayıcı", files{"alistirma.go": answers("", "")}, 0, 0, "işini bitiremedi")
}
