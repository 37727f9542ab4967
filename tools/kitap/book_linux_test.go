package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	lesson  = "lessons/01-selam"
	chapter = lesson + "/README.md"
	program = lesson + "/main.go"
	step    = lesson + "/adimlar/2/main.go"
)

// sample, tek dersli küçük bir depodur. Ters tırnak yerine ´ yazılır.
var sample = map[string]string{
	"go.work":                         "go 1.26.0\n\nuse ./" + lesson + "\n",
	"README.md":                       "[ders](" + chapter + "#çalıştır)\n",
	"_cozumler/01-selam/alistirma.go": "package main\n",
	"docs/dizin.md":                   "## Dil yapıları ve paketler\n\n| ´func´, ´import´, ´fmt´, ´math/rand/v2´ | [1](../" + chapter + ") |\n",
	lesson + "/adimlar/1/main.go":     "package main\n\nfunc main() {}\n",
	step:                              "package main\n\nimport (\"fmt\"; \"math/rand/v2\")\n\nfunc main() { fmt.Println(rand.Int()) }\n",
	lesson + "/go.mod":                "module selam\n\ngo 1.26.0\n",
	lesson + "/OGRENILENLER.md":       "# Öğrenilenler\n",
	lesson + "/ipuclari.md":           strings.ReplaceAll("## 1~## 2~## 3~", "~", "\nKavramlar: ´loop´\n### İpucu 1\nDüşün.\n### İpucu 2\nDene.\n"),
	lesson + "/alistirma.go":          "package main\n\n// Alıştırma 1\n\n// Alıştırma 2\n\n// Alıştırma 3\n",
	lesson + "/alistirma_test.go": `package main
import "testing"
func TestAlistirma1(t *testing.T) {}
func TestAlistirma2(t *testing.T) {}
func TestAlistirma3(t *testing.T) {}
`,
	program: `package main

import ("flag"; "fmt"; "os")

// greet, selam verir.
func greet(name string) string { return "Selam " + name }

func main() {
	code := flag.Int("kod", 0, "")
	flag.Usage = func() { fmt.Print("  -kod N\n") }
	flag.Parse()
	fmt.Print("Adın? ")
	var name string
	fmt.Scanln(&name)
	fmt.Printf("\x1b[32m%s\x1b[0m (%d)   \n", greet(name), os.Getpid())
	os.Exit(*code)
}
`,
	chapter: `# Selam

<!-- resim resim.svg "Bir selam" go run ./lessons/01-selam
Çağla
@degistir \d+ 42
-->

## Çalıştır

<!-- oturum go run ./lessons/01-selam -kod 3
Ayşe
@cikis 3
@degistir \(\d+\) (42)
-->

1. Kod:
   <!-- kod main.go greet -->
2. Dene. <!-- kurcala main.go "\"Selam \"" '"Merhaba "' -->

<!-- kod adimlar/1/main.go -->
<!-- oturum go run ./lessons/01-selam/adimlar/1 -->
<!-- oturum go run ./lessons/01-selam/adimlar/2 -->

## Alıştırmalar

<!-- ipucu 1 -->
<!-- ipucu 2 -->
<!-- ipucu 3 -->

## Bayraklar

| ´-kod N´ | çıkış kodu |
`,
}

func writeFiles(t *testing.T, root string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		file := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(strings.ReplaceAll(text, "´", "`")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func readFile(t *testing.T, root, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(root, name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "`", "´")
}

func wantRun(t *testing.T, root string, wantCode int, args ...string) string {
	t.Helper()
	var out strings.Builder
	if code := run(root, args, &out); code != wantCode {
		t.Fatalf("kitap %q çıkış kodu %d; beklenen %d:\n%s", args, code, wantCode, out.String())
	}
	return out.String()
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q bulunamadı:\n%s", part, text)
		}
	}
}

func TestBookGoesStale(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	writeFiles(t, root, sample)
	wantRun(t, root, 0)
	fresh := maps.Clone(sample)
	for _, name := range []string{chapter, lesson + "/resim.svg"} {
		fresh[name] = readFile(t, root, name)
	}
	wantParts(t, fresh[chapter],
		"-->\n![Bir selam](resim.svg)\n<!-- son -->\n",
		"´´´text\n$ go run ./lessons/01-selam -kod 3\nAdın? Ayşe\nSelam Ayşe (42)\nexit status 3\n´´´\n",
		"   [´main.go´](main.go)\n\n   ´´´go\n   // greet, selam verir.\n   func greet(")
	wantParts(t, fresh[lesson+"/resim.svg"], `fill="`+palette[2]+`">SelamÇağla<`, ">(42)<")
	wantRun(t, root, 0, "-denetle")

	for _, test := range []struct{ name, file, old, new, want string }{
		{"fonksiyonun adı değişti", program, "greet", "hello", chapter + ":26: kod: main.go içinde greet yok"},
		{"soru değişti", program, "Adın?", "Kimsin?", "kitapta:  Adın? Ayşe\n    gerçekte: Kimsin? Ayşe"},
		{"renk değişti", program, "[32m", "[31m", "resim.svg eskimiş"},
		{"yardıma bayrak eklendi", program, `-kod N\n`, `-kod N\n  -hiz N\n`, `-hiz bayrağı -h çıktısında var ama`},
		{"koda bayrak eklendi", program, "flag.Parse()", `flag.Bool("hiz", false, ""); flag.Parse()`, program + ":11: -hiz bayrağı -h çıktısında yok"},
		{"tabloda fazla bayrak", chapter, "kodu |", "kodu |\n| ´-hiz´ | |", "-hiz bayrağı tabloda var ama"},
		{"çıkış kodu bildirilmedi", chapter, "@cikis 3\n", "", `"@cikis 3" adımını ekle`},
		{"fazla yanıt", chapter, "@cikis 3\n", "Ali\n", "program bitti"},
		{"kurcalanan metin iki kez var", program, "// greet,", `// "Selam "`, "2 kez geçiyor"},
		{"kurcalama derlenmiyor", chapter, `'"Merhaba "'`, "1", "modül derlenmiyor"},
		{"adımda erken yapı", step, "fmt.Println", "defer fmt.Println", step + ":5: `defer` hiçbir bölümde"},
		{"adımda erken paket", "docs/dizin.md", ", ´fmt´", "", step + ":3: `fmt` hiçbir bölümde"},
		{"adım çok uzun", step, "{ fmt", "{\n" + strings.Repeat("fmt.Print()\n", 100) + "fmt", "en çok 100"},
		{"adım çöküyor", step, "rand.Int()", "rand.IntN(0)", "girdisi kapalıyken"},
		{"ipucu eksik", lesson + "/ipuclari.md", "## 2\n", "## 7\n", "iki ya da üç ipucu"},
		{"başlangıç eskimiş", lesson + "/alistirma.go", "package main\n", "package main // yeni\n", "başlangıç kopyası eskimiş"},
		{"alıştırma eksik", lesson + "/alistirma.go", "// Alıştırma 2\n", "", "01-selam/2 görevinin açıklaması eksik"},
		{"denetlenmeyen blok", lesson + "/OGRENILENLER.md", "\n", "\n´´´go\nx\n´´´\n", "OGRENILENLER.md:2: bu Go bloğunu"},
		{"başlık değişti", chapter, "## Çalıştır", "## Oyna", "README.md:1: kırık bağlantı"},
	} {
		t.Run(test.name, func(t *testing.T) {
			files := maps.Clone(fresh)
			files[test.file] = strings.ReplaceAll(files[test.file], test.old, test.new)
			writeFiles(t, root, files)
			wantParts(t, wantRun(t, root, 1, "-denetle"), test.want, "şunu çalıştır: go -C tools run ./kitap")
			for name, text := range files {
				if readFile(t, root, name) != text {
					t.Errorf("-denetle, %s dosyasını değiştirdi", name)
				}
			}
		})
	}
}

func TestPathsLeaveTheRestAlone(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	writeFiles(t, root, sample)
	writeFiles(t, root, map[string]string{
		"lessons/02-yarim/go.mod":    "module yarim\n",
		"lessons/02-yarim/a_test.go": "package main\nfunc TestAlistirma1() {}\n",
		"docs/a.md": "[sonraki](../lessons/02-yarim/README.md)\n\n<!-- oturum go test -v ./" + lesson + " -run 1 -->\n" +
			"<!-- oturum echo Can | go run ./" + lesson + " -->\n" +
			"<!-- oturum go mod edit -module baska " + lesson + "/go.mod\n@kopya\n-->\n",
	})
	wantParts(t, wantRun(t, root, 0, "docs/"), "uyarı: lessons/02-yarim/README.md")
	wantParts(t, readFile(t, root, "docs/a.md"), "--- PASS: TestAlistirma1 (0.00s)\nPASS\nok      selam   0.01s\n", "Selam Can")
	for name, text := range sample {
		if readFile(t, root, name) != text {
			t.Errorf("%s değişti", name)
		}
	}
	wantParts(t, wantRun(t, root, 1, "lessons/02-yarim"), "02-yarim/README.md:1: bu dosya eksik",
		"02-yarim/OGRENILENLER.md:1:", "02-yarim/alistirma.go:1: üç alıştırma olmalı")
	wantRun(t, root, 2, "lessons/01")
}

func TestPitfalls(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		kind, body string
		code       int
		want       string
	}{
		{"derlenmez", "x := 1", 0, "$ go run .\n./main.go:4:1: declared and not used: x\n"},
		{"calisir", "fmt.Print(7 / 2)", 0, "$ go run .\n3\n"},
		{"coker", "go func() { var p *int; *p = 1 }(); select {}", 0, "pc=0x…]\n\ngoroutine N [running]:\nmain.main.func1()\n        ./main.go:4\n"},
		{"vet", `fmt.Printf("%d", "a")`, 0, "main.go:4:13: fmt.Printf format %d has arg"},
		{"race", "n, c := 0, make(chan int)\ngo func() { n++; c <- 1 }()\nn++; <-c", 0, "RACE\n…\n  main.main()\n      ./main.go:6\n…\n  main.main.func1()\n      ./main.go:5\n…\nexit status 66"},
		{"derlenmez", "", 1, "ama derlendi"},
		{"calisir", "x := 1", 1, "derlenemedi"},
		{"calisir", "panic(1)", 1, "çıkış kodu 2"},
		{"coker", "", 1, "çökmesi gerekiyordu"},
		{"vet", "", 1, "go vet bir şey bulmadı"},
		{"race", "", 1, "dedektörü bir şey bulmadı"},
	} {
		root := t.TempDir()
		writeFiles(t, root, map[string]string{"README.md": "´´´go\npackage main\nimport \"fmt\"\nfunc main() { fmt.Print()\n" +
			test.body + "\n}\n´´´\n\n<!-- tuzak " + test.kind + " -->\n"})
		wantParts(t, wantRun(t, root, test.code)+readFile(t, root, "README.md"), test.want)
	}
}

func TestExcerpts(t *testing.T) {
	t.Parallel()
	source := `// Paket p.
package p

const (
	a = 1
	b = 2
)

type Set[T any] []T

// Len sayar.
func (s *Set[T]) Len() (n int) {
	for range *s {
		if n >= 0 {
			n++
		}
	}
	return n
}
`
	for directive, want := range map[string]string{
		`kod p/p.go package`:           "´´´go\n// Paket p.\npackage p\n´´´",
		`kod p/p.go b`:                 "´´´go\nconst (\n\ta = 1\n\tb = 2\n)\n´´´",
		`kod p/p.go Set`:               "´´´go\ntype Set[T any] []T\n´´´",
		`kod p/p.go Set.Len`:           "´´´go\n// Len sayar.\nfunc (s",
		`kod p/p.go Set.Len for }`:     "´´´go\nfor range *s {\n\tif n >= 0 {\n\t\tn++\n\t}\n}\n´´´",
		`kod p/p.go Set.Len "if n" ++`: "´´´go\nif n >= 0 {\n\tn++\n´´´",
		`kod p/p.go Set.Len return`:    "´´´go\nreturn n\n´´´",
		`kod p/not.txt`:                "´´´´text\n´´´\nçit\n´´´´",
		`kod p/p.go Set.Len ++ for`:    `"for" geçen bir satır yok`,
		`kod p/p.go Len`:               "Olanlar: a, b, Set, Set.Len",
		`kod p/yok.go a`:               "p/yok.go diye bir dosya yok",
		`kod p/p.go "a`:                "tırnak kapanmıyor",
		`kodd p/p.go a`:                "README.md:3: <!-- son --> hiçbir yönergeyi kapatmıyor",
	} {
		root := t.TempDir()
		writeFiles(t, root, map[string]string{
			"p/p.go": source, "p/not.txt": "´´´\r\nçit\r\n", "README.md": "<!-- " + directive + " -->\neski\n<!-- son -->\nyazı\n",
		})
		var out strings.Builder
		run(root, nil, &out)
		wantParts(t, out.String()+readFile(t, root, "README.md"), want, "<!-- son -->\nyazı\n")
	}
}

func TestMissingEndMarkerSwallowsNothing(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	writeFiles(t, root, map[string]string{"a.txt": "a", "README.md": "<!-- kod a.txt -->\nyazı\n<!-- kodd a.txt -->\n<!-- son -->\n"})
	wantRun(t, root, 1)
	wantParts(t, readFile(t, root, "README.md"), "<!-- son -->\nyazı\n<!-- kodd")
}

func TestLinks(t *testing.T) {
	t.Parallel()
	target := "# 2. Çift mi? ´Tek´ mi?\n## Işık\n## Işık\n## İpucu\n<a id=\"yer\"></a>\n\n´´´\n# Yorum\n´´´\n"
	for link, code := range map[string]int{
		"[a](docs/b.md#2-çift-mi-tek-mi)":          0,
		"[a](docs/b.md#2-%C3%A7ift-mi-tek-mi)":     0,
		"[a](docs/b.md#işık-1) [b](docs/b.md#yer)": 0,
		"[a](docs/b.md#i\u0307pucu) [b](docs)":     0,
		"[a](https://example.com/yok) ´[b](yok)´":  0,
		"[a](docs/b.md#ışık)":                      1,
		"[a](docs/b.md#yorum)":                     1,
		"[a](#yok)":                                1,
		"![a](yok.svg)":                            1,
		`<img src="yok.svg">`:                      1,
		"| a |\n|---|\n| [a](yok) |":               1,
		"[a](..)":                                  1,
	} {
		root := t.TempDir()
		writeFiles(t, root, map[string]string{"docs/b.md": target, "README.md": "# Baş\n\n" + link + "\n"})
		if out := wantRun(t, root, code); code == 1 {
			wantParts(t, out, fmt.Sprintf("README.md:%d: kırık", 3+strings.Count(link, "\n")))
		}
	}
}

func TestStepsReachTheProgram(t *testing.T) {
	t.Parallel()
	s, err := parseScript([]string{
		"@boyut 30 5", "@ortam AD=Ali", "@@ev", "@bekle Ali @ev", "@tus n*2 * bosluk", "@tikla 1 2", "@tus ctrl-j",
	})
	if err != nil {
		t.Fatal(err)
	}
	term, _, err := s.play("sh", "-c", `stty size; read x; echo $AD $x; stty raw -echo; printf '\033[?1000h\033[?1006h'; exec tr '\033' E`)
	if err != nil {
		t.Fatal(err)
	}
	wantParts(t, term.Text(), "5 30\n@ev\nAli @ev\nnn* E[<0;2;3M")
	for _, step := range []string{"@tuss a", "@tikla 1", "@tikla a b", "@degistir ( x", "@cikis"} {
		if _, err := parseScript([]string{step}); err == nil {
			t.Errorf("%q adımı reddedilmeliydi", step)
		}
	}
}

func TestPictureKeepsColumns(t *testing.T) {
	t.Parallel()
	term, _, err := (&script{}).play("printf", `a🥕<▒\n▀▀▀\033[7m \033[0m\n\033[38;2;1;2;3m─┐\033[1;38;5;196mb`)
	if err != nil {
		t.Fatal(err)
	}
	wantParts(t, drawSVG(term.Cells(), "a & b"),
		`width="832" height="92"`, "<title>a &amp; b</title>", // üç satır ve kenar payı
		`<text x="5 20" y="15">a🥕</text>`, `<text x="35" y="15">&lt;</text>`,
		`"M0 20h30v10h-30z"`, `"M30 20h10v20h-10z"`, // yarım bloklar bitişik; ters renkli boşluk dolu
		`<path fill="#7e848a" d="M40 0h10v20h-10z"/>`, // yazı ile zeminin ortası
		`<path fill="#010203" d="M0 49h16v2h-16zM14 49h2v11h-2z"/>`,
		`<text x="25" y="55" fill="#ff0000" font-weight="bold">b</text>`)
}
