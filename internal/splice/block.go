package splice

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

type kind int

const (
	note    kind = iota // tek başına duran yorum
	clause              // package satırı
	imports             // bir import bildirimi
	heading             // "// Alıştırma N" ile başlayan yorum
	code                // yorumuyla birlikte bir bildirim ya da ondan geriye kalan
)

// block, dosyanın bir parçasıdır. Bütün gap ve text'ler uç uca eklenince dosya geri gelir.
type block struct {
	kind   kind
	gap    string // önündeki boşluk
	text   string
	names  []string // bildirdiği adlar; başlıkta, alıştırmanın adı
	uses   []string // dışarıdan andığı adlar; a.b için "a", "a." ve ".b"
	broken bool
}

func (b *block) is(k kind, name string) bool { return b.kind == k && slices.Contains(b.names, name) }

func find(blocks []*block, k kind, name string) int {
	return slices.IndexFunc(blocks, func(b *block) bool { return b.is(k, name) })
}

// declares, b'nin adlarından birinin blocks içinde bildirilip bildirilmediğini söyler.
func declares(blocks []*block, b *block) bool {
	return slices.ContainsFunc(b.names, func(name string) bool { return find(blocks, code, name) >= 0 })
}

func used(blocks []*block, name string) bool {
	return slices.ContainsFunc(blocks, func(b *block) bool { return slices.Contains(b.uses, name) })
}

var (
	packageLine = regexp.MustCompile(`^\s*package[ \t]`)
	lineEnd     = regexp.MustCompile(`^([ \t]*(;|/\*.*?\*/|//[^\r\n]*))*`)
)

// parse, text geçerli Go ise onu bloklara ayırır. Blokların gap'i henüz text'in içindedir.
func parse(text string) (blocks []*block, ok bool) {
	prefix := "package p\n"
	if packageLine.MatchString(text) {
		prefix = ""
	}
	file, err := parser.ParseFile(token.NewFileSet(), "", prefix+text, parser.ParseComments)
	if err != nil {
		return nil, false
	}
	offset := func(pos token.Pos) int { return int(pos-file.FileStart) - len(prefix) }
	done := 0
	add := func(b *block, from, to int) {
		from = max(from, done)
		if lead := strings.TrimRight(text[done:from], space); lead != "" {
			blocks = append(blocks, &block{kind: note, text: lead})
			done += len(lead)
		}
		to += len(lineEnd.FindString(text[to:]))
		b.text, done = text[done:to], to
		blocks = append(blocks, b)
	}
	if prefix == "" {
		add(&block{kind: clause, names: []string{"package " + file.Name.Name}}, 0, offset(file.Name.End()))
	}
	for _, decl := range file.Decls {
		b, from := describe(decl)
		add(b, offset(from), offset(decl.End()))
	}
	return append(blocks, &block{kind: note, text: text[done:]}), true
}

// describe, decl'in bloğunu ve yorumuyla birlikte nerede başladığını verir.
func describe(decl ast.Decl) (*block, token.Pos) {
	b := &block{kind: code, uses: freeNames(decl)}
	var doc *ast.CommentGroup
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		doc, b.names = decl.Doc, []string{decl.Name.Name}
		if decl.Recv.NumFields() > 0 {
			for node := range ast.Preorder(decl.Recv.List[0].Type) {
				if receiver, ok := node.(*ast.Ident); ok {
					b.names[0] = receiver.Name + "." + decl.Name.Name
					break
				}
			}
		}
	case *ast.GenDecl:
		doc = decl.Doc
		if decl.Tok == token.IMPORT {
			b.kind, b.uses = imports, nil
		}
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				b.names = append(b.names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					b.names = append(b.names, name.Name)
				}
			}
		}
	}
	if doc != nil {
		return b, doc.Pos()
	}
	return b, decl.Pos()
}

// freeNames, root'un anıp da kendi içinde bildirmediği adları verir. Paketin öbür dosyaları
// elde olmadığından go/types'ın değil, ayrıştırıcının ad çözümüne dayanır.
func freeNames(root ast.Node) (names []string) {
	free := func(id *ast.Ident) bool {
		return id.Obj == nil || id.Obj.Pos() < root.Pos() || id.Obj.Pos() >= root.End()
	}
	members := map[*ast.Ident]bool{}
	for node := range ast.Preorder(root) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			members[node.Name] = true
		case *ast.SelectorExpr:
			members[node.Sel] = true
			names = append(names, "."+node.Sel.Name)
			if left, ok := node.X.(*ast.Ident); ok && free(left) {
				names = append(names, left.Name+".")
			}
		case *ast.Ident:
			if !members[node] && free(node) {
				names = append(names, node.Name)
			}
		}
	}
	return names
}

// reach, from'daki bloklardan doğrudan ya da birbiri üzerinden ulaşılan yardımcıları verir.
func reach(from, helpers []*block) []*block {
	reached := slices.Clone(from)
	wanted := func(name string) bool {
		receiver, method, isMethod := strings.Cut(name, ".")
		if !isMethod {
			return used(reached, name)
		}
		// Yardımcı bir türün metotları, adları anılmadan da (arayüzle) çağrılabilir.
		if find(helpers, code, receiver) >= 0 {
			return used(reached, receiver)
		}
		return used(reached, "."+method)
	}
	for count := -1; count != len(reached); {
		count = len(reached)
		for _, b := range helpers {
			if !slices.Contains(reached, b) && slices.ContainsFunc(b.names, wanted) {
				reached = append(reached, b)
			}
		}
	}
	return filter(helpers, func(b *block) bool { return slices.Contains(reached, b) })
}

func filter(blocks []*block, keep func(*block) bool) []*block {
	return slices.DeleteFunc(slices.Clone(blocks), func(b *block) bool { return !keep(b) })
}
