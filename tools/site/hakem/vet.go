package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/atomic"
	"golang.org/x/tools/go/analysis/passes/bools"
	"golang.org/x/tools/go/analysis/passes/buildtag"
	"golang.org/x/tools/go/analysis/passes/directive"
	"golang.org/x/tools/go/analysis/passes/errorsas"
	"golang.org/x/tools/go/analysis/passes/ifaceassert"
	"golang.org/x/tools/go/analysis/passes/nilfunc"
	"golang.org/x/tools/go/analysis/passes/printf"
	"golang.org/x/tools/go/analysis/passes/slog"
	"golang.org/x/tools/go/analysis/passes/stringintconv"
	"golang.org/x/tools/go/analysis/passes/tests"

	"example.com/gogiller/internal/source"
)

// analyzers, go test'in çalıştırdıklarıdır: cmd/go/internal/test içindeki defaultVetFlags.
var analyzers = []*analysis.Analyzer{
	atomic.Analyzer, bools.Analyzer, buildtag.Analyzer, directive.Analyzer, errorsas.Analyzer, ifaceassert.Analyzer,
	nilfunc.Analyzer, printf.Analyzer, slog.Analyzer, stringintconv.Analyzer, tests.Analyzer,
}

// vet, kütüphanelerin bir kez okunan türlerini sınamadan sınamaya saklar.
type vet struct {
	exports   map[string][]byte
	libraries types.Importer
}

func newVet() *vet {
	// Gerçek vet, Printf gibi davranan fonksiyonları kaynaklarından tanır; bizde kütüphanelerin kaynağı yok.
	for name := range strings.FieldsSeq("Print Printf Println Fprint Fprintf Fprintln Sprint Sprintf Sprintln") {
		_ = printf.Analyzer.Flags.Set("funcs", "(*github.com/fatih/color.Color)."+name)
	}
	v := &vet{exports: map[string][]byte{"unsafe": {}}}
	v.libraries = importer.ForCompiler(token.NewFileSet(), "gc", func(name string) (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(v.exports[name])), nil
	})
	return v
}

// fetch, eksik tür bilgilerini sayfadan ister.
func (v *vet) fetch(p *page, imports []string) error {
	missing := slices.DeleteFunc(imports, func(name string) bool { return v.exports[name] != nil })
	if len(missing) == 0 {
		return nil
	}
	return p.call(request{Imports: missing}, &v.exports, func() {})
}

// run, dir'deki paketin ve testlerinin bulgularını go vet gibi yazar. Derlenmeyen kodda bir şey bulmaz.
func (v *vet) run(c code, dir string) string {
	in := inspection{vet: v, code: c, fset: token.NewFileSet(), packages: map[string]*types.Package{}, facts: map[factKey]analysis.Fact{}}
	var inside, outside []*ast.File
	for _, file := range c.parse(in.fset, dir, parser.ParseComments) {
		if strings.HasSuffix(file.Name.Name, "_test") {
			outside = append(outside, file)
		} else {
			inside = append(inside, file)
		}
	}
	name := c.importPath(dir)
	var text strings.Builder
	for _, d := range slices.Concat(in.inspect(name, inside), in.inspect(name+"_test", outside)) {
		at := in.fset.Position(d.Pos)
		fmt.Fprintf(&text, "%s:%d:%d: %s\n", strings.TrimPrefix(at.Filename, c.Dir+"/"), at.Line, at.Column, d.Message)
	}
	return text.String()
}

// inspection, vet'in tek bir çalışmasıdır.
type inspection struct {
	*vet
	code
	fset     *token.FileSet
	packages map[string]*types.Package // görevin kendi paketleri; denetimi süren nil'dir
	facts    map[factKey]analysis.Fact
}

type factKey struct {
	object types.Object
	kind   reflect.Type
}

// Import, görevin kendi paketlerini kaynaklarından okur; öğrenci onları değiştirmiş olabilir.
func (in inspection) Import(name string) (*types.Package, error) {
	dir, own := in.dirOf(name)
	if !own {
		return in.libraries.Import(name)
	}
	if _, begun := in.packages[name]; !begun {
		in.inspect(name, slices.DeleteFunc(in.parse(in.fset, dir, parser.ParseComments), func(file *ast.File) bool {
			return source.IsTest(in.fset.Position(file.FileStart).Filename)
		}))
	}
	if in.packages[name] == nil {
		return nil, errors.New("paket derlenmiyor")
	}
	return in.packages[name], nil
}

func (in inspection) inspect(name string, files []*ast.File) (found []analysis.Diagnostic) {
	in.packages[name] = nil
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Instances: map[*ast.Ident]types.Instance{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}, Implicits: map[ast.Node]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{}, Scopes: map[ast.Node]*types.Scope{}, FileVersions: map[*ast.File]string{},
	}
	config := types.Config{Importer: in, GoVersion: "go1.26", Sizes: types.SizesFor("gc", "wasm")}
	pkg, err := config.Check(name, in.fset, files, info)
	if err != nil || len(files) == 0 {
		return nil
	}
	in.packages[name] = pkg

	results := map[*analysis.Analyzer]any{}
	var analyze func(all []*analysis.Analyzer)
	analyze = func(all []*analysis.Analyzer) {
		for _, a := range all {
			if _, done := results[a]; done {
				continue
			}
			analyze(a.Requires)
			results[a], _ = a.Run(&analysis.Pass{ // yalnızca dosya okuyamayınca hata verirler
				Analyzer: a, Fset: in.fset, Files: files, Pkg: pkg, TypesInfo: info, TypesSizes: config.Sizes, ResultOf: results,
				Report:           func(d analysis.Diagnostic) { found = append(found, d) },
				ImportObjectFact: in.importFact,
				ExportObjectFact: func(object types.Object, fact analysis.Fact) { in.facts[factKey{object, reflect.TypeOf(fact)}] = fact },
			})
		}
	}
	analyze(analyzers)
	return found
}

func (in inspection) importFact(object types.Object, fact analysis.Fact) bool {
	known, found := in.facts[factKey{object, reflect.TypeOf(fact)}]
	if found {
		reflect.ValueOf(fact).Elem().Set(reflect.ValueOf(known).Elem())
	}
	return found
}
