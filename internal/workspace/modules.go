package workspace

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Module, bir modülün köke göre yoludur: "lessons/05-life". Ayraç her sistemde "/" olur.
type Module string

// Name, modül klasörünün adıdır: "05-life".
func (m Module) Name() string { return path.Base(string(m)) }

// Dir, modülün diskteki klasörüdür.
func (m Module) Dir(root string) string { return filepath.Join(root, filepath.FromSlash(string(m))) }

// IsHelper, modülün kitabın değil, defterin bir parçası olduğunu söyler.
func (m Module) IsHelper() bool { return m == "internal" || m == "cmd/defter" }

// Modules, root altındaki bütün modülleri yol sırasıyla döndürür; go.work'te
// yazıp yazmadıklarına bakmaz. Kökün kendisi ve Ignored klasörler sayılmaz.
func Modules(root string) ([]Module, error) {
	var modules []Module
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s klasörü okunamadı: %w", name, err)
		case entry.IsDir() && (Ignored(name) || path.Dir(name) == "practice"): // bir talimde açılan modül ders değildir
			return fs.SkipDir
		case !entry.IsDir() && entry.Name() == "go.mod" && name != "go.mod":
			modules = append(modules, Module(path.Dir(name)))
		}
		return nil
	})
	return modules, err
}

// Ignored, köke göre yolu verilen klasörde modül aranmayacağını söyler.
func Ignored(dir string) bool {
	name := path.Base(dir)
	hidden := strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".")
	return dir != "." && (dir == "tools" || name == "node_modules" || name == "testdata" || hidden)
}
