package source

import (
	"bytes"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Derlenmeyen dosyalara da bakmak gerektiği için buradaki çoğu iş düzenli ifadelerle görülür.
var (
	funcLine  = regexp.MustCompile(`(?m)^func\s+(?:\([^)]*\)\s*)?(\w+)`)
	embedLine = regexp.MustCompile(`(?m)^[ \t]*//go:embed[ \t](.*)`)
	embedWord = regexp.MustCompile("\"[^\"]*\"|`[^`]*`|\\S+")
)

// Rename, modülün adını go.mod'da ve modülün kendi paketlerini çağıran import
// satırlarında değiştirir. old, import satırlarında aranacak addır. Alıştırmaların
// ilk hâlini saklayan .go.txt dosyaları da Go dosyası sayılır.
func (f Files) Rename(old, name string) Files {
	renamed := maps.Clone(f)
	for file, text := range f {
		if file == "go.mod" {
			renamed[file] = withModulePath(text, name)
		}
		if path.Ext(strings.TrimSuffix(file, ".txt")) != ".go" || old == "" || old == name {
			continue
		}
		// Söz dizimi bozuksa okunabilen kadarı düzelir; hatayı derleyici söyler.
		tree, _ := parser.ParseFile(token.NewFileSet(), file, text, parser.ImportsOnly)
		for _, spec := range slices.Backward(tree.Imports) {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if strings.HasPrefix(imported+"/", old+"/") && f.hasPackage(imported[len(old):]) {
				quoted := strconv.Quote(name + imported[len(old):])
				start, end := spec.Path.Pos()-tree.FileStart, spec.Path.End()-tree.FileStart
				text = slices.Concat(text[:start], []byte(quoted), text[end:])
				renamed[file] = text
			}
		}
	}
	return renamed
}

// hasPackage, "/internal/deck" gibi bir alt paketin modülde olduğunu söyler. Adı
// "math" konmuş bir modülde "math/rand" böylece yerinde kalır.
func (f Files) hasPackage(suffix string) bool {
	return slices.ContainsFunc(f.Names(), func(name string) bool { return "/"+path.Dir(name) == suffix })
}

// Funcs, dosyadaki fonksiyonların ve metotların adlarıdır.
func Funcs(text []byte) []string {
	var names []string
	for line := range bytes.Lines(text) {
		if !bytes.HasPrefix(line, []byte("func")) {
			continue
		}
		if match := funcLine.FindSubmatch(line); match != nil {
			names = append(names, string(match[1]))
		}
	}
	return names
}

// Embeds, bir dosyanın go:embed ile istenip istenmediğini söyleyen bir fonksiyon verir.
func (f Files) Embeds() func(name string) bool {
	var patterns []string
	for file, text := range f.Only(IsCode) {
		for _, line := range embedLine.FindAllSubmatch(text, -1) {
			for _, word := range embedWord.FindAllString(string(line[1]), -1) {
				patterns = append(patterns, path.Join(path.Dir(file), strings.TrimPrefix(strings.Trim(word, "\"`"), "all:")))
			}
		}
	}
	return func(name string) bool {
		for ; name != "."; name = path.Dir(name) {
			for _, pattern := range patterns {
				if matched, _ := path.Match(pattern, name); matched {
					return true
				}
			}
		}
		return false
	}
}
