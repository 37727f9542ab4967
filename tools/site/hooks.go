package main

import (
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

var (
	directiveWord = regexp.MustCompile(`'([^']*)'|` + "`([^`]*)`" + `|"((?:\\.|[^"\\])*)"|(\S+)`)
	stepCommand   = regexp.MustCompile(`go run \./(\S+/adimlar/\d+)`)
)

// directive, kitap aracının bir yönergesini (docs/kitap.md) sözcüklerine ayırır; düğüm bir yorum değilse nil verir.
func (d *document) directive(node ast.Node) []string {
	var markup string
	switch node := node.(type) {
	case *ast.HTMLBlock:
		markup = d.lines(node)
	case *ast.RawHTML:
		markup = string(node.Segments.Value(d.source))
	}
	inside, ok := strings.CutPrefix(strings.TrimSpace(markup), "<!--")
	if !ok {
		return nil
	}
	words := []string{}
	for _, m := range directiveWord.FindAllStringSubmatch(strings.TrimSuffix(inside, "-->"), -1) {
		words = append(words, m[1]+m[2]+strings.ReplaceAll(m[3], `\"`, `"`)+m[4])
	}
	return words
}

// addHooks, bölüme Markdown'da olmayanları ekler: oyunun terminalini, düzenleyiciye ve görevlere giden bağlantıları.
func (d *document) addHooks() {
	root, game := d.page.Root(), d.page.lesson.Game.Dir
	open := func(address, label string) string {
		return snippet("open", map[string]string{"Address": root + address, "Label": label})
	}
	finished := open(d.editors[game].Page.Path, "Bitmiş oyunu düzenleyicide aç")
	play := snippet("play", game) + finished
	for _, node := range descendants(d.tree) {
		switch node := node.(type) {
		case *ast.Heading:
			switch d.plain(node) {
			case "Çalıştır":
				insertAfter(node, play)
				play = ""
			case "Bitmiş oyun":
				insertAfter(node, finished)
			case "Alıştırmalar":
				insertAfter(node, snippet("here", root))
			}
		case *ast.FencedCodeBlock:
			if m := stepCommand.FindStringSubmatch(d.lines(node)); m != nil && d.editors[m[1]] != nil {
				step := d.editors[m[1]].Page
				insertAfter(node, open(step.Path, step.Title+"ı düzenleyicide aç"))
			}
		}
		switch words := d.directive(node); {
		case len(words) == 4 && words[0] == "kurcala":
			file := path.Join(d.dir, words[1])
			if address := d.editorAt(file, d.lineOf(file, words[2])); address != "" {
				insertAfter(node, snippet("tinker", root+address))
			}
		case len(words) == 2 && words[0] == "ipucu":
			for _, t := range d.TasksOf(d.page) {
				if t.Label == words[1] && !t.Unit.IsPractice() {
					insertAfter(node, snippet("solve", map[string]any{"Root": root, "Task": t}))
				}
			}
		}
	}
	if play != "" { // "Çalıştır" başlığı olmayan bölüm
		d.tree.AppendChild(d.tree, rawNode(play))
	}
}
