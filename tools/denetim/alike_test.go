package denetim

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// Modüller kod paylaşmaz, kopyalar. Kopyalardan birindeki düzeltme ötekilere de taşınmalı.
func TestCopiesAreAlike(t *testing.T) {
	// Her adın yanında, o fonksiyonu bilerek değiştiren modüller var.
	copied := map[string][]string{
		"ask":        {"02-chohan"},                          // sayonara da çıkarır
		"parseFlags": {"06-leet", "08-factor", "09-collatz"}, // argüman alırlar
		"decode":     {"05-life", "memory"},                  // verileri ASCII'dir
		"confirm":    nil, "fold": nil, "fail": nil, "given": nil, "checkOutput": nil, "guard": nil,
		"nowTrying": nil, "watchOverCall": nil, "failOnCrash": nil, "mishapReport": nil,
		"readText": nil, "hasTerminal": nil, "screenSize": nil,
	}
	type original struct{ file, source string }
	originals := map[string]original{}
	for _, module := range modules {
		must(t, fs.WalkDir(os.DirFS(root), module, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") {
				return err
			}
			text := read(t, root, name)
			file, err := parser.ParseFile(token.NewFileSet(), name, text, 0)
			if err != nil {
				return err
			}
			for _, decl := range file.Decls {
				function, ok := decl.(*ast.FuncDecl)
				if !ok || function.Recv != nil {
					continue
				}
				exempt, isCopy := copied[function.Name.Name]
				if !isCopy || slices.Contains(exempt, path.Base(module)) {
					continue
				}
				source := text[function.Pos()-file.FileStart : function.End()-file.FileStart]
				if first, seen := originals[function.Name.Name]; !seen {
					originals[function.Name.Name] = original{name, source}
				} else if first.source != source {
					t.Errorf("%s içindeki %s, %s içindekinden farklı", name, function.Name, first.file)
				}
			}
			return nil
		}))
	}
	if len(originals) != len(copied) {
		t.Errorf("%d fonksiyon arandı, %d tanesi bulundu", len(copied), len(originals))
	}
}
