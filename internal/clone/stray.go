package clone

import (
	"fmt"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/module"

	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/workspace"
)

// strays, within'in içinde olup da yeri yüzünden `go test ./...` komutunu bozan Go
// dosyalarını çareleriyle birlikte verir. Dosyalar öğrencinindir; onları taşımayız.
func strays(root, within string) []error {
	var found []error
	told := map[string]bool{}
	rootPackage := packageName(filepath.Join(root, "workspace_test.go"))
	// Okunamayan bir klasörü, modüller aranırken zaten bildirdik.
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && workspace.Ignored(name) {
			return fs.SkipDir
		}
		file := filepath.Join(root, name)
		if entry.IsDir() || path.Ext(name) != ".go" || !inside(file, within) {
			return nil
		}
		if builds, err := build.Default.MatchFile(filepath.Split(file)); !builds && err == nil {
			return nil
		}
		if path.Dir(name) == "." && rootPackage != "" && packageName(file) != rootPackage {
			found = append(found, fmt.Errorf("%s kökte duruyor ve oradaki testin paketiyle çakışıyor; go test ./... bu yüzden çalışmaz.\n"+
				"  Dosyayı kendi klasörüne taşı; örneğin: denemeler/%[1]s", say.Line(name)))
		}
		for dir := path.Dir(name); dir != "." && !exists(filepath.Join(root, dir, "go.mod")); dir = path.Dir(dir) {
			if module.CheckImportPath(path.Base(dir)) != nil && !told[dir] {
				told[dir] = true
				found = append(found, misnamed(dir))
			}
		}
		return nil
	})
	return found
}

func misnamed(dir string) error {
	better := slug(path.Base(dir))
	if module.CheckImportPath(better) != nil {
		better = "denemeler"
	}
	return fmt.Errorf("%q klasöründe Go kodu var ama bu ad bir paketin yolu olamaz; go test ./... bu yüzden çalışmaz.\n"+
		"  Adını %q yap ya da Go onu hiç görmesin diye başına _ koy: %q", dir, better, "_"+path.Base(dir))
}

// packageName, dosyanın paketidir; x_test de x sayılır. Okunamıyorsa boştur.
func packageName(file string) string {
	tree, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.PackageClauseOnly)
	if err != nil {
		return ""
	}
	return strings.TrimSuffix(tree.Name.Name, "_test")
}
