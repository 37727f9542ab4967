package explain

import (
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/internal/say"
)

func TestParse(t *testing.T) {
	for name, c := range map[string]struct {
		output string
		want   []Finding
	}{
		"başlık, yinelenen ve kesilen": {
			"# p\n./a.go:3:2: undefined: x\n./a.go:9:1: too many errors\n# [p]\nvet: ./a.go:3:2: undefined: x\nFAIL\tp [build failed]\n",
			[]Finding{{"a.go", 3, 2, "undefined: x"}},
		},
		"Windows": {
			"vet.exe: .\\main - Kopya.go:3:2: bir\r\nC:\\Ödev 1\\a.go:4: iki b.go:1:1: üç\r\n",
			[]Finding{{"main - Kopya.go", 3, 2, "bir"}, {"C:/Ödev 1/a.go", 4, 0, "iki b.go:1:1: üç"}},
		},
		"devam satırları": {
			"a.go:5:6: x redeclared\n\t./b.go:1:1: other declaration of x\nFAIL\n\tbaşka\n",
			[]Finding{{"a.go", 5, 6, "x redeclared\n\t./b.go:1:1: other declaration of x"}},
		},
		"satırsız":          {"package p\n\timports p from a.go: import cycle not allowed\n", []Finding{{Message: "import cycle not allowed"}}},
		"testin kendi sözü": {"--- FAIL: TestA\n    a_test.go:12: olmadı\n\t/p/a.go:7 +0x1d\n", nil},
	} {
		if got := Parse(c.output); !slices.Equal(got, c.want) {
			t.Errorf("%s: Parse = %+v; beklenen %+v", name, got, c.want)
		}
	}
}

func TestDescribe(t *testing.T) {
	const source = "package p\r\n\t\tsayı :=\t\"ğ🥕\" + x\r\n"
	for _, c := range []struct {
		finding Finding
		want    string
	}{
		{Finding{"a.go", 2, 23, "bu"}, "a.go:2:23: bu\n   2 | sayı :=    \"ğ🥕\" + x\n     |                    ^"},
		{Finding{"a.go", 1, 0, "bu"}, "a.go:1: bu\n   1 | package p"},
		{Finding{"a.go", 1, 99, "bu"}, "a.go:1:99: bu\n   1 | package p\n     |          ^"},
		{Finding{"a.go", 9, 1, "\x1b[2J"}, "a.go:9:1: \ufffd[2J"},
		{Finding{Message: "undefined: True"}, "undefined: True\nGo'da `true` ve `false` küçük harfle yazılır."},
	} {
		if got := c.finding.Describe([]byte(source)); got != c.want {
			t.Errorf("Describe:\n%s\nbeklenen:\n%s", got, c.want)
		}
	}
}

func TestCaretFollowsAClippedLine(t *testing.T) {
	for before := range 200 {
		source := strings.Repeat("ş", before) + "X" + strings.Repeat("ü", 200-before)
		lines := strings.Split(Finding{"a.go", 1, 2*before + 1, "bu"}.Describe([]byte(source)), "\n")
		if text := []rune(lines[1]); len(text) > width || text[len(lines[2])-1] != 'X' {
			t.Fatalf("satır sığmalı, ^ da X'i göstermeliydi:\n%s\n%s", lines[1], lines[2])
		}
	}
}

func TestAdviceNamesItsSubject(t *testing.T) {
	for message, want := range map[string]string{
		"undefined: rand":             `import "math/rand/v2"`,
		"declared and not used: sayı": "`sayı`",
		"kodun çöktü: runtime error: index out of range [3] with length 3": "len(s)-1",
	} {
		if got := (Finding{Message: message}).Advice(nil); !strings.Contains(got, want) {
			t.Errorf("%q için öğüt %q; içinde %q olmalıydı", message, got, want)
		}
	}
}

func TestTableHasAWholeRowForEachRule(t *testing.T) {
	rows := 0
	for line := range strings.Lines(Table()) {
		if !strings.HasPrefix(line, "| `") {
			continue
		}
		rows++
		if strings.Count(strings.ReplaceAll(line, `\|`, ""), "|") != 3 || strings.Count(line, "`")%2 != 0 ||
			strings.Contains(line, "``") || strings.Contains(line, "${") || strings.Contains(line, `import ""`) {
			t.Errorf("bozuk satır: %s", line)
		}
	}
	if rows != len(Rules()) {
		t.Errorf("tabloda %d satır var; beklenen %d", rows, len(Rules()))
	}
}

func FuzzDescribe(f *testing.F) {
	f.Add("./a.go:2:8: syntax error: unexpected name in\n\thave ()\n", "package p\n\tfor c in ğ {\n")
	f.Add("a.go:1:150: undefined: x\r\n", strings.Repeat("🥕\t\xff\x1b", 60))
	f.Fuzz(func(t *testing.T, output, source string) {
		findings := Parse(output)
		if twice := Parse(output + "\n\n" + output); !slices.Equal(twice, findings) {
			t.Errorf("yinelenen çıktı %+v verdi; beklenen %+v", twice, findings)
		}
		for _, found := range findings {
			text := found.Describe([]byte(source))
			if text != say.Text(text) || strings.HasSuffix(text, "\n") {
				t.Errorf("yazıda denetim karakteri ya da sonda boş satır var: %q", text)
			}
			if words, _, _ := strings.Cut(found.Message, "\n"); !strings.Contains(text, printable(words)) {
				t.Errorf("Go'nun sözleri %q kaybolmuş: %q", words, text)
			}
			for line := range strings.SplitSeq(found.quote([]byte(source)), "\n") {
				if cells([]rune(line)) > width {
					t.Errorf("satır sığmıyor: %q", line)
				}
			}
		}
	})
}
