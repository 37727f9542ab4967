package taught

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// Use, bir dosyanın kullandığı bir paket ya da dil yapısıdır. Name, dizindeki yazılışıdır.
type Use struct {
	Name string
	Line int
}

// Uses, dosyanın kullandıklarını ilk geçtikleri satırla verir.
func Uses(source string) ([]Use, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	var uses []Use
	ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
		var parent ast.Node
		if len(stack) > 0 {
			parent = stack[len(stack)-1]
		}
		name := construct(node, parent)
		if id, ok := node.(*ast.Ident); ok && slices.Contains(file.Unresolved, id) {
			name = predeclared(id.Name)
		}
		if name != "" && !slices.ContainsFunc(uses, func(use Use) bool { return use.Name == name }) {
			uses = append(uses, Use{name, files.Position(node.Pos()).Line})
		}
		return true
	})
	return uses, nil
}

// predeclared, Go'nun hazır adlarından dizinde aranacak olanları seçer.
func predeclared(name string) string {
	switch {
	case types.Universe.Lookup(name) == nil:
		return ""
	case name == "true" || name == "false":
		return "bool"
	case name != "int" && (strings.HasPrefix(name, "int") || strings.HasPrefix(name, "uint")):
		return "int64" // boyu belli tam sayılar birlikte anlatılır
	}
	return name
}

func construct(node, parent ast.Node) string {
	switch n := node.(type) {
	case *ast.ImportSpec:
		if path, _ := strconv.Unquote(n.Path.Value); !strings.HasPrefix(path, "example.com/") {
			return path
		}
		return "example.com/…"
	case *ast.GenDecl:
		return n.Tok.String()
	case *ast.BranchStmt:
		return n.Tok.String()
	case *ast.FuncDecl:
		return function(n)
	case *ast.FuncType:
		if _, inField := parent.(*ast.Field); n.TypeParams != nil {
			return "[T any]"
		} else if _, declared := parent.(*ast.FuncDecl); !declared && !inField || inField && !isMethodOfInterface(n) {
			return "func(…) {…}"
		} else if n.Results.NumFields() > 1 {
			return "(T, error)"
		}
	case *ast.TypeSpec:
		return when(n.TypeParams != nil, "[T any]")
	case *ast.ArrayType:
		return map[bool]string{true: "[]T", false: "[N]T"}[n.Len == nil]
	case *ast.StarExpr:
		// *testing.T gibi, başka bir paketin türündeki yıldız adın parçası sayılır.
		_, foreign := n.X.(*ast.SelectorExpr)
		return when(!foreign, "*T")
	case *ast.UnaryExpr:
		return map[token.Token]string{token.AND: "&x", token.ARROW: "<-", token.XOR: "<<"}[n.Op]
	case *ast.BinaryExpr:
		return when(slices.Contains([]token.Token{token.SHL, token.SHR, token.AND, token.XOR, token.AND_NOT}, n.Op), "<<")
	case *ast.TypeAssertExpr:
		return map[bool]string{true: "x.(type)", false: "x.(T)"}[n.Type == nil]
	case *ast.Ellipsis:
		_, isLength := parent.(*ast.ArrayType)
		return when(!isLength, "...")
	case *ast.CallExpr:
		return when(n.Ellipsis.IsValid(), "...")
	case *ast.Field:
		return when(n.Tag != nil, `json:"ad"`)
	case *ast.FieldList:
		_, inStruct := parent.(*ast.StructType)
		return when(inStruct && slices.ContainsFunc(n.List, func(f *ast.Field) bool { return len(f.Names) == 0 }), "struct{ T }")
	}
	return keyword(node)
}

func function(f *ast.FuncDecl) string {
	switch {
	case f.Recv != nil:
		return "func (r T)"
	case f.Name.Name == "init":
		return "init"
	}
	return "func"
}

// isMethodOfInterface, fonksiyon türünün func sözcüğü olmadan, yani bir arayüzün içinde yazıldığını söyler.
func isMethodOfInterface(f *ast.FuncType) bool { return !f.Func.IsValid() }

func keyword(node ast.Node) string {
	switch node.(type) {
	case *ast.IfStmt:
		return "if"
	case *ast.ForStmt:
		return "for"
	case *ast.RangeStmt:
		return "range"
	case *ast.SwitchStmt:
		return "switch"
	case *ast.SelectStmt:
		return "select"
	case *ast.GoStmt:
		return "go"
	case *ast.DeferStmt:
		return "defer"
	case *ast.SendStmt:
		return "<-"
	case *ast.LabeledStmt:
		return "etiket:"
	case *ast.MapType:
		return "map"
	case *ast.StructType:
		return "struct"
	case *ast.InterfaceType:
		return "interface"
	case *ast.ChanType:
		return "chan"
	case *ast.SliceExpr:
		return "s[a:b]"
	}
	return ""
}

func when(holds bool, name string) string {
	if holds {
		return name
	}
	return ""
}
