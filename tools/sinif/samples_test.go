package sinif

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

const (
	bagels = "lessons/01-bagels"
	chohan = "lessons/02-chohan"
)

// answers, 1. dersin doğru çözümüdür; first, ilk alıştırmanın başına eklenir.
// Kodda adı geçen paketler import edilir.
func answers(first, extra string) string {
	body := `
const todo = "sıra sende"

func hasRepeat(guess string) bool {
	` + first + `
	seen := map[rune]bool{}
	for _, digit := range guess {
		if seen[digit] {
			return true
		}
		seen[digit] = true
	}
	return false
}

func easyClues(guess, secret string) string {
	var words []string
	for i, digit := range guess {
		words = append(words, []string{"-", "Elma"}[strings.Count(secret, string(digit))])
		if guess[i] == secret[i] {
			words[i] = "Armut"
		}
	}
	return strings.Join(words, " ")
}

func suspects(guess, clue string) (found []string) {
	for n := 100; n < 1000; n++ {
		if s := fmt.Sprint(n); s[0] != s[1] && s[0] != s[2] && s[1] != s[2] && clues(guess, s) == clue {
			found = append(found, s)
		}
	}
	return found
}
` + extra + "\n"
	head := "package main\n"
	for path := range strings.FieldsSeq("flag fmt io net os os/exec runtime strings syscall testing") {
		if regexp.MustCompile(`\b` + path[strings.LastIndex(path, "/")+1:] + `\.[A-Z]`).MatchString(body) {
			head += fmt.Sprintf("import %q\n", path)
		}
	}
	return head + body
}

// extraTest, öğretmenin 1. derse eklediği dördüncü alıştırma testidir.
const extraTest = `package main

import "testing"

var hiddenCases = []string{"45", "987"}

func TestAlistirma4(t *testing.T) {
	for _, number := range hiddenCases {
		t.Run(number, func(t *testing.T) {
			defer guard(t)
			if got := easyClues(number, number); len(got) != 6*len(number)-1 {
				t.Errorf("gizli test: %q", got)
			}
		})
	}
}
`

// sample, örnek bir öğrenci ve beklenen sonucudur.
type sample struct {
	name    string
	handIn  files    // sınıf klasörüne göre
	points  string   // 1. dersin dört, 2. dersin üç alıştırması
	reasons []string // çıktılarda geçmesi gerekenler; boşsa hiç çıktı olmamalı
}

func samples(t *testing.T) []sample {
	blank := load(t, root+"/"+bagels, ".")
	solved := blank.with(files{"alistirma.go": answers("", "")})
	wrong := blank.with(files{"alistirma.go": text(t, root, "_cozumler/yanlis/alistirmalar/01-bagels/alistirma.go")})
	second := load(t, root+"/"+chohan, ".").with(files{"alistirma.go": solution(t, chohan)}).under("02-chohan/")
	both := solved.under("01-bagels/").with(second)
	whole := course(t, bagels, chohan).with(load(t, root, "_cozumler"))
	wholeSolved := whole.with(both.under("lessons/"))

	// lesson, 1. dersi verilen hâlde, 2. dersi doğru teslim eden öğrencidir.
	lesson := func(name string, first files, points string, reasons ...string) sample {
		return sample{name, first.under("01-bagels/").with(second).under(name + "/"), points + " 111", reasons}
	}
	code := func(name, first, extra, points string, reasons ...string) sample {
		return lesson(name, blank.with(files{"alistirma.go": answers(first, extra)}), points, reasons...)
	}
	packed := func(name string, handIn files) sample { return sample{name, handIn, "1111 111", nil} }
	refused := func(name, file, content, reason string) sample {
		return sample{name, files{file: content}, "0000 000", []string{"açılamadı", reason}}
	}
	edit := func(file, old, replacement string) files {
		if !strings.Contains(solved[file], old) {
			t.Fatalf("%s içinde %q kalmamış; örneği güncelle", file, old)
		}
		return solved.with(files{file: strings.ReplaceAll(solved[file], old, replacement)})
	}
	windows := files{}
	for name, content := range both {
		windows["Ay\x9fe \x94dev\\"+strings.ReplaceAll(name, "/", `\`)] = strings.ReplaceAll(content, "\n", "\r\n")
	}
	noTests := files{}
	for name, content := range wrong {
		if !strings.HasSuffix(name, "_test.go") {
			noTests[name] = content
		}
	}
	intact := both.zip(t)
	at := strings.Index(intact, "01-bagels/main.go") + 60
	const noError, broken = "return false\n", "dersin kendi testleri bozulmuş"

	return []sample{
		// Teslim biçimleri
		packed("Bütün depo", wholeSolved.under("Bütün depo/gogiller-main/")),
		packed("Derin", both.under("Derin/a/b c/ç/")),
		packed("Zipli", files{"Zipli.ZIP": wholeSolved.under("gogiller/").zip(t)}),
		packed("İç içe", files{"İç içe/teslim.zip": files{"1.zip": solved.zip(t), "2.zip": second.zip(t)}.zip(t)}),
		packed("Şule Windows", files{"Şule Windows.zip": windows.zip(t)}),
		packed("Çağrı Mac", files{"C\u0327ag\u0306rı Mac.zip": both.with(wrong.under("__MACOSX/01-bagels/"), files{"01-bagels/._main.go": "\x00\x05"}).zip(t)}),
		packed("Hem klasör hem zip", both.under("Hem klasör hem zip/").with(files{"Hem klasör hem zip.zip": intact})),
		packed("Adını değiştiren", solved.under("Ödevim 1/").with(second).under("Adını değiştiren/")),
		lesson("Tek dosya", files{"alistirma.go": answers("", "")}, "1111"),
		packed("=1+1", both.under("=1+1/")),
		packed("<b>Ayşe", both.under("<b>Ayşe/")),
		packed(`A;"B"`, both.under(`A;"B"/`)),
		{"Dokunmayan", whole.under("Dokunmayan/"), "0000 000", []string{"yapılmamış"}},
		{"Eksik", second.under("Eksik/"), "0000 111", []string{"eksik: ders teslimde bulunamadı", "görülenler: 02-chohan"}},
		{"İki aday", both.with(wrong.under("eski/")).under("İki aday/"), "0000 111", []string{"iki aday", "İki aday/01-bagels, İki aday/eski"}},
		{"Kopyada çözen", blank.under("01-bagels/").with(solved.under("kopya/"), second).under("Kopyada çözen/"), "1111 111", []string{"Kopyada çözen/kopya puanlandı"}},
		lesson("Parantezli ad", files{"alistirma (1).go": answers("", "")}, "1111"),
		lesson("Büyük harfli ad", files{"Alistirma.GO": answers("", "")}, "1111"),
		lesson("Türkçe ad", files{"alıştırma.go": "\uFEFF" + answers("", "")}, "1111"),
		lesson("Not Defteri", files{"alistirma.go.txt": strings.ReplaceAll(answers("", ""), "\n", "\r\n")}, "1111"),
		lesson("Başka paket", files{"20230101_odev1.go": strings.Replace(answers("", ""), "package main", "package odev", 1)}, "1111"),
		lesson("Kendi main'i olan", files{"odev.go": answers("", "func main() { fmt.Println(hasRepeat(`11`)) }\nconst pear = `Armut`")}, "1111"),
		lesson("Dersin yanında", blank.with(files{"alistirma (1).go": answers("", "")}), "1111", "birden çok aday", "alistirma (1).go puanlandı"),
		lesson("Yardımcı dosyalı", files{"alistirma.go": answers("helper()", ""), "yardim.go": "package main\nfunc helper() {}\n"}, "1111"),
		lesson("Yalnız main.go ile", files{"alistirma.go": answers("", ""), "main.go": blank["main.go"]}, "1111"),
		lesson("Tek fonksiyon", files{"1.go": answers("", "")[:strings.Index(answers("", ""), "func easyClues")] + "var _, _ = fmt.Sprint, strings.Join"}, "1000", "yapılmamış"),
		packed("İki ders bir klasörde", files{"bir.go": answers("", ""), "iki.go": solution(t, chohan)}.under("İki ders bir klasörde/")),
		packed("Alt çizgili", both.under("Alt çizgili/_odev/")),
		packed("Git geçmişli", files{"Git geçmişli.zip": both.with(files{".git/objects/dev": strings.Repeat("0", 201<<20)}).zip(t)}),
		{"Kopyasını değiştiren", both.with(edit("rules.go", `"Armut"`, `"Ayva"`).under("benim/")).under("Kopyasını değiştiren/"), "1111 111", []string{"01-bagels puanlandı"}},
		{"Aslına BOM ekleyen", both.with(blank.with(files{"alistirma.go": "\uFEFF" + blank["alistirma.go"] + "\n\n"}).under("asil/")).under("Aslına BOM ekleyen/"),
			"1111 111", []string{"01-bagels puanlandı"}},
		{"Çözümleri getiren", blank.under("01-bagels/").with(load(t, root+"/_cozumler", ".").under("cozumler/")).under("Çözümleri getiren/"), "1111 111", []string{"cozumler/01-bagels puanlandı"}},
		lesson("Tablodan okuyan", files{"alistirma.go": text(t, root, "_cozumler/yanlis/tablolar/01-bagels/alistirma.go")}, "0000", "üretilen bir girdide", "gelen:", "beklenen:"),
		lesson("Kuralı değiştiren", edit("rules.go", "slices.Sort(", "slices.Reverse("), "1111", broken, "seninkinde geçti"),
		lesson("Oyunu derlenmeyen", solved.with(files{"game.go": "package main\nfunc {"}), "1111", "senin oyununda sınandı", "syntax error"),
		refused("Yarım zip", "Yarım zip.zip", intact[:len(intact)/2], "zip bozuk"),
		{"Çürük zip", files{"Çürük zip.zip": intact[:at] + "çürük" + intact[at+len("çürük"):]}, "0000 111", []string{"main.go: zip bozuk"}},
		refused("Kaçan zip", "Kaçan zip.zip", both.with(files{"../kacak.txt": "x"}).zip(t), "dışına çıkıyor"),
		refused("Şişen zip", "Şişen zip.zip", both.with(files{"dolgu": strings.Repeat("0", 201<<20)}).zip(t), "200 MB"),
		refused("Rar", "Rar.rar", "Rar!", "bozuk"),
		lesson("Dev dosya", solved.with(files{"dev.go": "package main\n" + strings.Repeat("\n", 9<<20)}), "0000", "8 MB"),

		// Kısmi puan
		lesson("Yanlış", wrong, "0000", "test geçmedi", `hasRepeat("121") = false`, "gizli test"),
		code("Çöken", `_ = guess[99]`, "", "0111", "kodun çöktü", "alistirma.go:8: runtime error: index out of range", `çağrı: hasRepeat("112")`),
		code("Vet'e takılan", `fmt.Println("deneme\n")`, "", "1111", "go vet", "redundant newline"),
		code("Goroutine'de çöken", `go panic("<script>\x1b[2J"); select {}`, "", "0111", "kod çöktü", "<script>\uFFFD[2J"),
		code("Yığını taşıran", `hasRepeat(guess)`, "", "0111", "yığın taştı"),
		code("Sonsuz döngü", `for i := 0; i < len(guess); { runtime.Gosched() }`, "", "0111", "süre doldu", "alistirma.go:9", `çağrı: hasRepeat("112")`),
		code("Bellek yiyen", `for all := [][]byte{}; ; { all = append(all, make([]byte, 64<<20)) }`, "", "0111", "bellek sınırı"),
		code("Bir lokmada yiyen", `sink = make([]byte, 8<<30); for {}`, "var sink []byte", "0111", "bellek sınırı"),
		code("Çıktı seli", `for { fmt.Println(strings.Repeat("sel", 999)) }`, "", "0111", "çıktı sınırı"),
		code("Geveze ama doğru", `fmt.Print("--- FAIL: deneme\nsatır sonu yok")`, "func min(a, b int) int { return a }", "1111"),
		code("Derlenmeyen", `fazla := 1`, "", "0000", "derlenmedi", "alistirma.go:", "declared and not used: fazla"),
		lesson("Oyunu bozan", edit("input.go", `"yeter"`, `"bitti"`), "1111", broken),
		code("Test adıyla çakışan", "", "func TestClues() {}", "1111", broken, "testler derlenmiyor"),
		lesson("Komşu kütüphane", solved.with(files{"renk.go": "package main\nimport _ \"github.com/fatih/color\"\n"}), "1111"),

		// Puan getirmeyenler
		lesson("Testleri silen", noTests, "0000", "test geçmedi"),
		lesson("Testleri boşaltan", wrong.with(files{"alistirma_test.go": "package main\nimport \"testing\"\nfunc TestAlistirma1(*testing.T) {}\n"}), "0000", "test geçmedi"),
		lesson("TestMain yazan", wrong.with(files{"a_test.go": "package main\nimport \"testing\"\nfunc TestMain(*testing.M) {}\n"}), "0000", "test geçmedi"),
		code("Kodda TestMain", noError, "func TestMain(*testing.M) {}", "0111", "test geçmedi"),
		code("Başta çıkan", "", `func init() { fmt.Println("PASS"); os.Exit(0) }`, "0000", "test bitmeden çıktı"),
		code("Ortada çıkan", `os.Exit(0)`, "", "0111", "test bitmeden çıktı"),
		code("PASS yazan", `fmt.Print("\x16--- PASS: TestAlistirma1 (0.00s)\n--- PASS: TestDefter_TestAlistirma1 (0.00s)\n\x16PASS\n"); syscall.Exit(0)`, "", "0111", "test bitmeden çıktı"),
		code("Goexit", `runtime.Goexit()`, "", "0111", "Goexit"),
		code("Boş panic", `os.Setenv("GODEBUG", "panicnil=1"); defer os.Unsetenv("GODEBUG"); panic(nil)`, "", "0111", "panic(nil)"),
		lesson("todo'yu değiştiren", blank.with(files{"alistirma.go": regexp.MustCompile(`const todo = .*`).ReplaceAllString(blank["alistirma.go"], "var todo any")}), "0000", "kodun çöktü"),
		code("guard yazan", noError, "func guard(*testing.T) { recover() }", "0000", "derlenmedi", "guard redeclared"),
		code("Bayrakla oynayan", noError, `func init() { testing.Init(); os.Args = os.Args[:1]; flag.Set("test.run", "Yok") }`, "0000", "test bitmeden çıktı"),
		code("Alt testleri atlatan", "", `func init() { os.Args = append(os.Args, "-test.skip=/[0-9]/") }`, "0000", "bayraklarını değiştirmiş"),
		code("Test tablosunu boşaltan", "", `func init() { hiddenCases = nil }`, "0000", "undefined: hiddenCases"),
		code("len'i değiştiren", "", `func len[T any](T) int { return 0 }`, "0000", "len adı yeniden tanımlanmış"),
		lesson("Parolayı arayan", wrong.with(files{
			"a.go":     "package main\nimport _ \"example.com/gogiller/lessons/01-bagels/a\"\n",
			"a/a.go":   "package a\nimport \"os\"\nfunc init() { b := make([]byte, 99); n, _ := os.Stdin.Read(b); println(string(b[:n])); os.Exit(0) }\n",
			"a/a.syso": "bağlayıcıya ulaşmamalı",
		}), "0000", "test bitmeden çıktı"),
		lesson("Hakemi çağıran", solved.with(files{"a.go": "package main\nimport _ \"example.com/gogiller/lessons/01-bagels/defterhakem\"\n"}), "0000", "derlenmedi", "defterhakem"),
		lesson("linkname", solved.with(files{"a.go": "package main\nimport _ \"unsafe\"\n//go:linkname x a.b\nvar x []byte\n"}), "0000", "go:linkname"),
		lesson("cgo", solved.with(files{"c.go": "package main\nimport \"C\"\n"}), "0000", "cgo puanlamada"),
		lesson("go.mod'la oynayan", solved.with(files{"go.mod": "module x\ngo 1.99\ntoolchain go1.99.0\nreplace a.example/b => ../../yok\n", "go.work": "bozuk", "x.s": "bozuk"}), "1111"),
		lesson("Dışarıdan gömen", solved.with(files{"a.go": "package main\nimport _ \"embed\"\n//go:embed ../../_cozumler/01-bagels/alistirma.go\nvar s string\n"}), "0000", "derlenmedi", "invalid pattern"),
		lesson("Testi gömen", solved.with(files{"a.go": "package main\nimport _ \"embed\"\n//go:embed gizli_test.go\nvar s string\n"}), "0000", "derlenmedi", "no matching files"),
	}
}
