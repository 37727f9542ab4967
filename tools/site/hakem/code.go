package main

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/gogiller/internal/source"
)

// code, bir görevin derlemeye giren Go dosyalarıdır.
type code struct {
	bench
	texts map[string]string
}

func (b bench) code(files map[string]string, tests []string) code {
	c := code{b, map[string]string{}}
	browser := build.Default
	browser.GOOS, browser.GOARCH = "js", "wasm"
	browser.JoinPath = path.Join
	browser.OpenFile = func(name string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(files[name])), nil }
	for name, text := range files {
		if source.IsCode(name) || slices.Contains(tests, name) {
			if builds, _ := browser.MatchFile(path.Split(name)); builds { // bozuk bir kısıtı derleyici bildirir
				c.texts[name] = text
			}
		}
	}
	return c
}

func (b bench) importPath(dir string) string {
	return b.ModulePath + strings.TrimPrefix(dir, b.ModuleDir)
}

// dirOf, paket görevin kendi paketlerinden biriyse klasörünü verir.
func (b bench) dirOf(importPath string) (dir string, own bool) {
	below, own := strings.CutPrefix(importPath+"/", b.importPath(b.Dir)+"/")
	return path.Join(b.Dir, below), own
}

// parse, klasördeki dosyaları adlarının sırasıyla ayrıştırır.
func (c code) parse(fset *token.FileSet, dir string, mode parser.Mode) (files []*ast.File) {
	for _, name := range slices.Sorted(maps.Keys(c.texts)) {
		if path.Dir(name) == dir {
			file, _ := parser.ParseFile(fset, name, c.texts[name], mode|parser.SkipObjectResolution) // hatayı derleyici bildirir
			files = append(files, file)
		}
	}
	return files
}

// imports, dir'deki paketin ve kullandığı kendi paketlerimizin dışarıdan import ettikleridir.
func (c code) imports(dir string) (outside []string) {
	for dirs, next := []string{dir}, 0; next < len(dirs); next++ {
		for _, file := range c.parse(token.NewFileSet(), dirs[next], parser.ImportsOnly) {
			for _, spec := range file.Imports {
				name, _ := strconv.Unquote(spec.Path.Value)
				if below, own := c.dirOf(name); !own {
					outside = append(outside, name)
				} else if !slices.Contains(dirs, below) {
					dirs = append(dirs, below)
				}
			}
		}
	}
	slices.Sort(outside)
	return slices.Compact(outside)
}
