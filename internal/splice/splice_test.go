package splice

import (
	"encoding/binary"
	"go/parser"
	"go/token"
	"strings"
	"testing"
	"unicode/utf16"
)

const (
	pkg      = "package main"
	importIO = `import "io"`
	todo     = "// todo silinmez.\nconst todo = \"bekliyor\""
	head1    = "// Alıştırma 1 (ısınma): Bir.\n//\n// one, sayar.\n"
	head2    = "// Alıştırma 2: İki.\n"
	head3    = "// Alıştırma 3: Üç.\n"
	open1    = "func one(n int) int {\n"
	open2    = "func (c *cat) two(w io.Writer) int {\n"
	open3    = "func three() int {\n"
	stub1    = head1 + open1 + "\tpanic(todo)\n}"
	stub2    = head2 + open2 + "\tpanic(todo)\n}"
	stub3    = head3 + open3 + "\tpanic(todo)\n}"
	cat      = "type cat struct{}"
	done1    = head1 + open1 + "\treturn  n+1 // benim\n}"
	done3    = head3 + open3 + "\t/* üç */\n\treturn len(`abc`)\n}"
)

func file(parts ...string) string { return strings.Join(parts, "\n\n") + "\n" }

// second, ilk ve son alıştırması çözülmüş bir dosyanın ortasına parts'ı koyar.
func second(parts ...string) string {
	return file(pkg, importIO, todo, done1, cat, strings.Join(parts, "\n\n"), done3)
}

var start = file(pkg, importIO, todo, stub1, cat, stub2, stub3)

func checkReset(t *testing.T, current, name, want string) {
	t.Helper()
	if got := string(Reset([]byte(current), []byte(start), name)); got != want {
		t.Errorf("Reset(%q, %s) =\n%s\nbeklenen:\n%s", current, name, got, want)
	}
}

var mangled = map[string]string{
	"eksik }":               head2 + open2 + "\tif true {\n\treturn 1\n}",
	"fazla }":               head2 + open2 + "\t}\n\n\treturn 1\n}",
	"Python":                head2 + "def two(self, w):\n    # say\n    return 1",
	"başlıksız Python":      "def two(self, w):\n    return 1",
	"açık tırnak":           head2 + open2 + "\treturn len(\"a)\n}",
	"açık ters tırnak":      head2 + open2 + "\treturn len(`a)\n}",
	"açık yorum":            head2 + open2 + "\t/* return 1\n}",
	"işlevin üstünde /*":    head2 + "/*\n" + open2 + "\treturn 1\n}",
	"func satırı yok":       head2 + "\treturn 1\n}",
	"başlık da func da yok": "\treturn 1\n}",
	"girintisiz":            head2 + open2 + "var a int\nif a > 0 {\n}\n\nvar b int\nreturn b",
	"iç içe işlev":          head2 + open2 + "func inner() {\n}\nreturn 1\n}",
}

func TestResetMangled(t *testing.T) {
	for name, broken := range mangled {
		t.Run(name, func(t *testing.T) {
			checkReset(t, second(broken), "cat.two", second(stub2))
			if !strings.Contains(broken, "def ") {
				checkReset(t, second(broken), "one", strings.Replace(second(broken), done1, stub1, 1))
			}
			if got := Reset([]byte(second(broken)), []byte(start), "three"); !strings.Contains(string(got), strings.TrimPrefix(broken, head2)+"\n\n"+stub3) {
				t.Errorf("three sıfırlanınca bozuk komşusu değişti:\n%s", got)
			}
		})
	}
}

func TestReset(t *testing.T) {
	two := func(body string) string { return head2 + open2 + "\t" + body + "\n}" }
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	wide := func(order binary.AppendByteOrder) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(bom + second(two("return 2")))) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	const (
		helper = "// aid yardım eder.\nfunc aid() int { return size }\n\nconst size = 2"
		sharer = "func mine() int { return aid() }"
		quoted = "/*\nfunc one(n int) int {\n\treturn 0\n}\n*/"
	)
	clean := second(stub2)
	tests := []struct{ name, current, want string }{
		{"el değmemiş", start, start},
		{"boş", "", start},
		{"çöp", "\x00\x01\xff{{\n\x7f", start},
		{"package yok", strings.TrimPrefix(clean, pkg+"\n\n"), clean},
		{"BOM ve CRLF", bom + crlf(second(two("return 2"))), bom + crlf(clean)},
		{"UTF-16 LE", wide(binary.LittleEndian), clean},
		{"UTF-16 BE", wide(binary.BigEndian), clean},
		{"başlık yok", second("// two, benim.\n" + open2 + "\treturn 2\n}"), clean},
		{"imza değişmiş", second(head2 + "func two(c cat) {}"), clean},
		{"adı değişmiş", second(head2 + "func (c *cat) iki() {}"), clean},
		{"iki kez yazılmış", second(two("return 2"), open2+"\treturn 3\n}"), clean},
		{"bildirimler silinmiş", file(pkg, done1, done3), clean},
		{"öteki silinmiş", file(pkg, importIO, todo, cat, stub2, stub3), start},
		{"todo bozulmuş", strings.Replace(clean, `bekliyor"`, "", 1), clean},
		{"kendi yardımcısı", second(two("return aid()"), helper), clean},
		{"bozuk yardımcısı", second(two("return aid()"), "func aid() int {\n\treturn ("), clean},
		{"yardımcı tür", second(two("return size(box{})"), "type box struct{}", "func (box) Len() int { return 0 }"), clean},
		{"ortak yardımcı", second(two("return aid()"), helper, sharer), second(stub2, helper, sharer)},
		{"notlar", second("// not", two("if {"), "// son not"), second("// not", stub2, "// son not")},
		{"yoruma alınmış işlev", second(quoted, two("if {")), second(quoted, stub2)},
		{"başlığın altında import", second(head2 + "import \"os\"\n" + open2 + "\treturn len(os.Args)\n}"), clean},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) { checkReset(t, tt.current, "cat.two", tt.want) })
	}
}

func TestResetImports(t *testing.T) {
	group := func(lines ...string) string { return "import (\n\t" + strings.Join(lines, "\n\t") + "\n)" }
	tests := []struct{ name, imports, reset, other, want string }{
		{"tekli", importIO + "\nimport \"os\"", "os.Exit(1)", "", importIO},
		{"sürümlü", group(`"io"`, `"math/rand/v2" // zar`), "rand.Int()", "", group(`"io"`)},
		{"ortak", group(`"io"`, `"math/rand/v2"`), "rand.Int()", "rand.Int()", group(`"io"`, `"math/rand/v2"`)},
		{"takma ad", group(`f "fmt"`, `"io"`, `o "os"`), "f.Print()", "o.Exit(1)", group(`"io"`, `o "os"`)},
		{"boş ad", group(`_ "embed"`, `"io"`), "", "", group(`_ "embed"`, `"io"`)},
		{"nokta", group(`. "fmt"`, `"io"`), "Print()", "", group(`"io"`)},
		{"ortak nokta", group(`. "fmt"`, `"io"`), "Print()", "Print()", group(`. "fmt"`, `"io"`)},
		{"aynı adlı değişken", group(`"image/color"`, `"io"`), "_ = color.Black", "var color cat; color.two(nil)", group(`"io"`)},
		{"imzanınki silinmiş", `import "os"`, "os.Exit(1)", "", importIO},
		{"kapanmamış", "import (\n\t\"io\"\n\t\"os\"", "", "os.Exit(1)", group(`"io"`, `"os"`)},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			other := head3 + open3 + "\t" + tt.other + "\n}"
			checkReset(t, file(pkg, tt.imports, todo, head1+open1+"\t"+tt.reset+"\n}", cat, stub2, other),
				"one", file(pkg, tt.want, todo, stub1, cat, stub2, other))
		})
	}
}

func TestExtract(t *testing.T) {
	const (
		one   = "// one, kutuya bakar.\n" + open1 + "\treturn box{}.size() + three()\n}"
		box   = "type box struct{}\n\nfunc (box) size() int { return rand.N(limit) }\n\nconst limit = 3"
		two   = open2 + "\tbox, _ := fmt.Fprint(w)\n\treturn box + c.age()\n}"
		age   = "func (c *cat) age() int { return 1 }"
		three = open3 + "\treturn 3\n}"
	)
	solution := file(pkg, "import (\n\t\"fmt\"\n\t\"io\"\n\t\"math/rand/v2\"\n)", todo, box, one, cat, two, age, three)
	tests := []struct{ solution, name, want string }{
		{solution, "one", file(`import "math/rand/v2"`, one, box)},
		{solution, "cat.two", file("import (\n\t\"fmt\"\n\t\"io\"\n)", two, age)},
		{solution, "three", file(three)},
		{second(stub2), "one", file(done1)},
		{solution, "four", ""},
		{file(pkg, open1), "one", ""},
	}
	for _, tt := range tests {
		got, err := Extract([]byte(tt.solution), []byte(start), tt.name)
		if got != tt.want || (err != nil) != (tt.want == "") {
			t.Errorf("Extract(%s) = %q, %v; beklenen %q", tt.name, got, err, tt.want)
		}
	}
}

func FuzzReset(f *testing.F) {
	f.Add(start)
	for _, broken := range mangled {
		f.Add(broken)
	}
	parses := func(text string) bool {
		_, err := parser.ParseFile(token.NewFileSet(), "", text, 0)
		return err == nil
	}
	f.Fuzz(func(t *testing.T, text string) {
		got := string(Reset([]byte(text), []byte(start), "cat.two"))
		if !strings.Contains(strings.ReplaceAll(got, "\r", ""), stub2) {
			t.Errorf("Reset(%q) alıştırmayı geri getirmedi:\n%s", text, got)
		}
		if parses(text) && !parses(got) {
			t.Errorf("Reset(%q) sağlam dosyayı bozdu:\n%s", text, got)
		}
		// Gövdeye tek satırda ne yazılmış olursa olsun, geriye hep aynı dosya kalır.
		if line := "\tx" + strings.ReplaceAll(text, "\n", " "); !strings.Contains(line, "}") {
			checkReset(t, second(head2+open2+line+"\n}"), "cat.two", second(stub2))
		}
	})
}
