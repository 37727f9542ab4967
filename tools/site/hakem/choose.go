package main

import (
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/source"
)

var (
	// needsMachine, süreç başlatan, port dinleyen ya da siteye konmayan örnekleri okuyan oyun testlerini tanır.
	needsMachine = []string{"exec.Command", "httptest.NewServer", `"testdata/`}
	testName     = regexp.MustCompile(`^(Test|Fuzz|Example)`)
)

func (q question) changed(name string) bool { return q.Files[name] != q.Bench.Files[name] }

// chooseTests, derlenecek test dosyalarını ve içlerinde atlanacak testleri seçer. Oyunun kendi
// testleri yavaş derlenir; yalnızca oyun değiştiyse ya da onları bozabilecek bir ad eklendiyse seçilirler.
func (q question) chooseTests(wanted string) (files, skipped []string) {
	tests := slices.DeleteFunc(slices.Sorted(maps.Keys(q.Files)), func(name string) bool { return !source.IsTest(name) })
	if q.Task.Kind != string(catalog.Exercise) {
		return tests, nil
	}
	start := namesOf(q.Bench.Files[q.Task.File]).declared
	added := slices.DeleteFunc(readNames(q.Files[q.Task.File]).declared, func(name string) bool { return slices.Contains(start, name) })
	whole := slices.ContainsFunc(added, func(name string) bool { return types.Universe.Lookup(name) != nil })
	for _, all := range []map[string]string{q.Files, q.Bench.Files} {
		for name := range all {
			whole = whole || name != q.Task.File && q.changed(name)
		}
	}
	runs := func(file string) bool {
		return whole && !slices.ContainsFunc(needsMachine, func(sign string) bool { return strings.Contains(q.Bench.Files[file], sign) })
	}

	for _, file := range tests {
		n := namesOf(q.Bench.Files[file])
		clashes := path.Dir(file) == q.Bench.Dir && (overlap(n.declared, added) || overlap(n.imported, added))
		if runs(file) || clashes || slices.Contains(n.declared, wanted) {
			files = append(files, file)
		}
	}
	// Seçilenlerin kullandığı yardımcılar başka bir test dosyasında olabilir.
	for i := 0; i < len(files); i++ {
		used := namesOf(q.Bench.Files[files[i]]).used
		for _, file := range tests {
			if path.Dir(file) == path.Dir(files[i]) && !slices.Contains(files, file) && overlap(namesOf(q.Bench.Files[file]).declared, used) {
				files = append(files, file)
			}
		}
	}
	for _, file := range files {
		for _, name := range namesOf(q.Bench.Files[file]).declared {
			if name != wanted && testName.MatchString(name) && (!runs(file) || strings.HasPrefix(name, catalog.ExercisePrefix)) {
				skipped = append(skipped, name)
			}
		}
	}
	return slices.Sorted(slices.Values(files)), skipped
}

// names, bir dosyanın paket düzeyinde tanımladığı, import ettiği ve başka yerden beklediği adlardır.
type names struct{ declared, imported, used []string }

// bookNames, kitabın kendi dosyalarını her sınamada yeniden ayrıştırmamak içindir.
var bookNames = map[string]names{}

func namesOf(text string) names {
	if _, known := bookNames[text]; !known {
		bookNames[text] = readNames(text)
	}
	return bookNames[text]
}

//nolint:staticcheck // Scope ile Unresolved eskidi ama tek bir dosyanın adları için tür denetiminden çok ucuzlar
func readNames(text string) (n names) {
	file, _ := parser.ParseFile(token.NewFileSet(), "", text, 0) // hatayı derleyici bildirir
	if file.Scope != nil {
		n.declared = slices.Sorted(maps.Keys(file.Scope.Objects))
	}
	for _, spec := range file.Imports {
		if spec.Name != nil {
			n.imported = append(n.imported, spec.Name.Name)
		} else {
			n.imported = append(n.imported, path.Base(strings.TrimSuffix(strings.Trim(spec.Path.Value, `"`), "/v2")))
		}
	}
	for _, ident := range file.Unresolved {
		n.used = append(n.used, ident.Name)
	}
	slices.Sort(n.used)
	n.used = slices.Compact(n.used)
	return n
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}
