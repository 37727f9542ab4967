package grade

import (
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"path"
	"strconv"
	"strings"

	"example.com/gogiller/internal/source"
)

// inspect, derlenebildiği hâlde öğretmenin testinin anlamını değiştirecek kodu
// arar; bulursa ne olduğunu söyler.
func (l *lesson) inspect(code source.Files) string {
	for _, name := range code.Names() {
		if strings.Contains(strings.ToLower(name), refereeName) {
			return fmt.Sprintf("%s: bu ad defter'e ayrılmış", name)
		}
		if path.Ext(name) != ".go" {
			continue
		}
		// Söz dizimi hatasını derleyici bildirir.
		tree, _ := parser.ParseFile(token.NewFileSet(), name, code[name], parser.ParseComments|parser.SkipObjectResolution)
		for _, spec := range tree.Imports {
			// Öğrencinin yazdığı test, hakemle birlikte derlenir; onu çağıramamalı.
			if imported, _ := strconv.Unquote(spec.Path.Value); strings.Contains(imported, refereeName) {
				return fmt.Sprintf("%s: %s adı defter'e ayrılmış", name, refereeName)
			}
			if spec.Path.Value == `"C"` {
				return name + ": cgo puanlamada kullanılamaz"
			}
		}
		for _, group := range tree.Comments {
			for _, comment := range group.List {
				if strings.HasPrefix(comment.Text, "//go:linkname") {
					return name + ": go:linkname puanlamada kullanılamaz"
				}
			}
		}
		for _, id := range declared(tree) {
			// Paketteki bir `func len`, testteki len'in de yerine geçer. Kendi min ve
			// max'ını yazmak ise eski kitaplardan kalma masum bir alışkanlıktır.
			if doc.IsPredeclared(id.Name) && l.mentioned[id.Name] && id.Name != "min" && id.Name != "max" &&
				!l.declares(name, id.Name) {
				return fmt.Sprintf("%s: Go'nun kendi %s adı yeniden tanımlanmış; testler de onu kullanıyor", name, id.Name)
			}
		}
	}
	return ""
}

// declares, öğretmenin dosyasının da aynı adı tanımladığını söyler.
func (l *lesson) declares(file, name string) bool {
	tree, _ := parser.ParseFile(token.NewFileSet(), file, string(l.code[file]), parser.SkipObjectResolution)
	for _, id := range declared(tree) {
		if id.Name == name {
			return true
		}
	}
	return false
}

// declared, dosyanın paket düzeyinde tanımladığı adlardır.
func declared(tree *ast.File) (names []*ast.Ident) {
	ast.Inspect(tree, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.FuncDecl:
			if node.Recv == nil {
				names = append(names, node.Name)
			}
		case *ast.TypeSpec:
			names = append(names, node.Name)
		case *ast.ValueSpec:
			names = append(names, node.Names...)
		}
		return false
	})
	return names
}
