package denetim

import (
	"cmp"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

var (
	// Markdown'da düzyazı olmayanlar: kod, yönergeler, etiketler, bağlantı hedefleri.
	notProse = regexp.MustCompile("(?s)```.*?```|<!--.*?-->|<code>.*?</code>|`[^`]*`|</?[a-z]+>|\\]\\([^)]*\\)")
	code     = regexp.MustCompile("`[^`\n]*`")
	verbs    = regexp.MustCompile(`%[-+#\d.*\[\]]*[a-zA-Z]|\x1b\[[\d;?]*[a-zA-Z]`)
	// Tek başına duran sözcükler; dosya adları, bayraklar ve kesme işaretinden sonraki ekler sayılmaz.
	chunk     = regexp.MustCompile(`[\pL\pM\d_./\\'’-]+`)
	plainWord = regexp.MustCompile(`^(\p{Lu}?\p{Ll}{3,}|\p{Lu}{4,})(?:['’]\pL+)?\.*$`)
)

// Belgelerde, yorumlarda ve iletilerde hunspell'in de sozluk.txt'nin de tanımadığı sözcük kalmamalı.
func TestSpelling(t *testing.T) {
	if _, err := exec.LookPath("hunspell"); err != nil && os.Getenv("CI") == "" {
		t.Skip("hunspell ile hunspell-tr paketlerini kur")
	}
	known, places := map[string]bool{}, map[string]string{}
	for word := range strings.FieldsSeq(read(t, root, "tools/testdata/sozluk.txt")) {
		known[word] = true
	}
	must(t, fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == ".git" || slices.Contains([]string{"testdata", "node_modules", "dist"}, entry.Name()) {
			return cmp.Or(err, fs.SkipDir)
		}
		var text string
		switch path.Ext(name) {
		case ".md":
			text = notProse.ReplaceAllString(read(t, root, name), " ")
		case ".go":
			text = goProse(name, read(t, root, name), known)
		}
		for _, piece := range chunk.FindAllString(text, -1) {
			if m := plainWord.FindStringSubmatch(piece); m != nil {
				places[m[1]] = name
			}
		}
		return nil
	}))

	cmd := exec.Command("hunspell", "-l", "-i", "UTF-8", "-d", "tr_TR")
	cmd.Env = append(cmd.Environ(), "LC_ALL=C.UTF-8")
	cmd.Stdin = strings.NewReader(strings.Join(slices.Sorted(maps.Keys(places)), "\n"))
	unknown, err := cmd.Output()
	must(t, err)
	for word := range strings.FieldsSeq(string(unknown)) {
		if !known[word] && !known[strings.ToLowerSpecial(unicode.TurkishCase, word)] {
			t.Errorf("%s: düzelt ya da tools/testdata/sozluk.txt dosyasına ekle: %s", places[word], word)
		}
	}
}

// goProse, bir Go dosyasının yorumlarını ve cümleye benzeyen yazılarını döndürür. Yorumlarda
// anılan İngilizce adları known'a ekler. Testlerin yazıları bilerek bozuk olabilir; onlara bakmaz.
func goProse(name, source string, known map[string]bool) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(name, -1, len(source)), []byte(source), nil, scanner.ScanComments)
	var prose strings.Builder
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		switch {
		case kind == token.IDENT || kind.IsKeyword():
			known[text] = true
		case kind == token.COMMENT && !strings.HasPrefix(text, "//go:"):
			prose.WriteString(text + "\n")
		case kind == token.STRING && strings.Contains(text, " ") && !strings.HasSuffix(name, "_test.go"):
			value, _ := strconv.Unquote(text)
			// explain'in Türkçe harfsiz yazıları Go'nun kendi iletileri ve paket adlarıdır.
			if !strings.HasPrefix(name, "internal/explain/") || strings.ContainsAny(value, "çğıöşü") {
				prose.WriteString(verbs.ReplaceAllString(value, " ") + "\n")
			}
		}
	}
	return code.ReplaceAllString(prose.String(), " ")
}
