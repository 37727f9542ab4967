package grade

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/gogiller/internal/source"
)

// stubsFile, teslimde hiç olmayan alıştırmaların boş hâllerinin konduğu dosyadır.
const stubsFile = "defter_eksikler.go"

// completed, adayın eksik dosyalarını öğretmenin kopyasından tamamlar. Öğrencinin zaten
// tanımladığı bir şeyi tanımlayan dosya eksik sayılmaz; öğrenci onu başka bir yere taşımıştır.
func (l *lesson) completed(c candidate) source.Files {
	code := source.Files{}
	maps.Copy(code, c.code)
	for name, text := range l.code {
		if code[name] != nil || name == l.answerFile {
			continue
		}
		theirs := declaredIn(c.code, path.Dir(name))
		if !source.IsCode(name) || !slices.ContainsFunc(source.Parse(text).Names(), func(name string) bool { return theirs[name] }) {
			code[name] = text
		}
	}
	return l.finish(code, c)
}

// grafted, adayın yanıtlarını öğretmenin oyununa takar. withHelpers, öğrencinin açtığı öbür dosyaların da alınacağını söyler.
func (l *lesson) grafted(c candidate, withHelpers bool) source.Files {
	code := l.code.Only(func(name string) bool { return name != l.answerFile })
	game := maps.Clone(code)
	for name, text := range c.code {
		isAnswer := slices.Contains(c.files, name)
		if !isAnswer && (game[name] != nil || !withHelpers) {
			continue
		}
		if source.IsCode(name) {
			ours := declaredIn(game, path.Dir(name))
			text = source.Parse(text).Rewrite(func(d source.Decl) string {
				if slices.ContainsFunc(d.Names, func(name string) bool { return ours[name] }) {
					return ""
				}
				return d.Text
			})
		}
		if game[name] != nil {
			name = "yanit_" + path.Base(name)
		}
		code[name] = text
	}
	return l.finish(code, c)
}

// finish, hiç tanımlanmamış alıştırmaları yapılmamış olarak ekler ve import yollarını öğretmeninkine çevirir.
func (l *lesson) finish(code source.Files, c candidate) source.Files {
	code = maps.Clone(code)
	declared, lacking := declaredIn(code, "."), false
	stubs := source.Parse(l.code[l.answerFile]).Rewrite(func(d source.Decl) string {
		if slices.ContainsFunc(d.Names, func(name string) bool { return declared[name] }) || d.Names[0] == "init" || d.Names[0] == "_" {
			return ""
		}
		lacking = true
		if slices.Contains(l.wanted, d.Names[0]) {
			return l.stubs[d.Names[0]].Text
		}
		return d.Text
	})
	// Derlenmeyen bir dosyanın neleri tanımladığı bilinemez; hatasına bir de "redeclared" eklemeyelim.
	if lacking && !slices.ContainsFunc(c.files, func(name string) bool { return source.Parse(c.code[name]).Broken }) {
		code[stubsFile] = stubs
	}
	return code.Rename(c.modulePath(), l.path)
}

var ownImport = regexp.MustCompile(`"([^"\s]+)/internal/\w+"`)

// modulePath, adayın kendi paketlerini hangi adla import ettiğidir. go.mod teslim edilmemiş olabilir.
func (c candidate) modulePath() string {
	for _, name := range c.files {
		if match := ownImport.FindSubmatch(c.code[name]); match != nil && (c.module == "" || !strings.HasPrefix(string(match[1]), c.module)) {
			return string(match[1])
		}
	}
	return c.module
}

// declaredIn, dir klasöründeki paketin tanımladığı adlardır.
func declaredIn(code source.Files, dir string) map[string]bool {
	names := map[string]bool{}
	for file, text := range code {
		if path.Ext(file) == ".go" && path.Dir(file) == dir {
			for _, name := range source.Parse(text).Names() {
				names[name] = true
			}
		}
	}
	return names
}
