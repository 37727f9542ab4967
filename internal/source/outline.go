package source

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Decl, paket düzeyindeki bir bildirimdir.
type Decl struct {
	Names []string // metotlar "game.scream" diye anılır
	Text  string   // açıklaması olmadan
	Body  int      // fonksiyonsa gövdesinin Text'te başladığı yer; değilse 0

	start int
}

// Outline, bir Go dosyasının bildirimleridir. Dosyada söz dizimi hatası varsa okunabilenlerdir.
type Outline struct {
	Package string
	Decls   []Decl
	Broken  bool

	text    []byte
	clause  int // paketin adının yeri
	imports []Decl
}

var majorVersion = regexp.MustCompile(`/v\d+$`)

// Parse, dosyanın ana hatlarını çıkarır.
func Parse(text []byte) Outline {
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	offset := func(pos token.Pos) int { return min(max(int(pos-file.FileStart), 0), len(text)) }
	cut := func(node ast.Node, names ...string) Decl {
		start := offset(node.Pos())
		return Decl{Names: names, Text: string(text[start:max(start, offset(node.End()))]), start: start}
	}
	o := Outline{Package: file.Name.Name, Broken: err != nil, text: text, clause: offset(file.Name.Pos())}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		name := path.Base(majorVersion.ReplaceAllString(imported, ""))
		if spec.Name != nil {
			name = spec.Name.Name
		}
		o.imports = append(o.imports, cut(spec, name))
	}
	for _, node := range file.Decls {
		if names := declared(node); len(names) > 0 {
			decl := cut(node, names...)
			if f, ok := node.(*ast.FuncDecl); ok && f.Body != nil {
				decl.Body = min(max(offset(f.Body.Pos())-decl.start, 0), len(decl.Text))
			}
			o.Decls = append(o.Decls, decl)
		}
	}
	return o
}

func declared(node ast.Decl) (names []string) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv != nil && len(node.Recv.List) > 0 {
			for part := range ast.Preorder(node.Recv.List[0].Type) {
				if id, ok := part.(*ast.Ident); ok {
					return []string{id.Name + "." + node.Name.Name}
				}
			}
		}
		return []string{node.Name.Name}
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, id := range spec.Names {
					names = append(names, id.Name)
				}
			}
		}
	}
	return names
}

// Find, adı verilen bildirimi arar.
func (o Outline) Find(name string) (Decl, bool) {
	if i := slices.IndexFunc(o.Decls, func(d Decl) bool { return slices.Contains(d.Names, name) }); i >= 0 {
		return o.Decls[i], true
	}
	return Decl{}, false
}

// Names, dosyanın tanımladığı adlardır. Bir pakette birden çok kez geçebilen init ile _ sayılmaz.
func (o Outline) Names() (names []string) {
	for _, decl := range o.Decls {
		names = append(names, decl.Names...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "init" || name == "_" })
}

// Rewrite, her bildirimi change'in verdiği metinle değiştirir; boş metin onu siler. Satır numaraları
// kaymaz. Yalnızca giden kodun kullandığı paketler _ ile import edilir ki dosya derlenebilsin.
func (o Outline) Rewrite(change func(Decl) string) []byte {
	text := o.text
	replace := func(d Decl, with string) {
		with += strings.Repeat("\n", max(0, strings.Count(d.Text, "\n")-strings.Count(with, "\n")))
		text = slices.Concat(text[:d.start], []byte(with), text[d.start+len(d.Text):])
	}
	if o.Broken {
		return text
	}
	for _, decl := range slices.Backward(o.Decls) {
		replace(decl, change(decl))
	}
	before, after := " "+Tokens(string(o.text)), " "+Tokens(string(text))
	for _, spec := range slices.Backward(o.imports) {
		if use := " " + spec.Names[0] + " . "; strings.Contains(before, use) && !strings.Contains(after, use) {
			replace(spec, "_ "+spec.Text[strings.IndexAny(spec.Text, "\"`"):])
		}
	}
	return text
}

// InPackage, dosyayı başka bir pakete taşır.
func (o Outline) InPackage(name string) []byte {
	if o.Package == name || o.Package == "" || !bytes.HasPrefix(o.text[o.clause:], []byte(o.Package)) {
		return o.text
	}
	return slices.Concat(o.text[:o.clause], []byte(name), o.text[o.clause+len(o.Package):])
}

// Tokens, kodun yorumlardan ve yerleşimden arınmış hâlidir: her sözcüğün ardında tek bir boşluk.
func Tokens(code string) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	var words strings.Builder
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		if text == "" {
			text = kind.String()
		}
		if kind != token.SEMICOLON {
			words.WriteString(text + " ")
		}
	}
	return words.String()
}
