package workspace

import (
	"crypto/sha256"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// maxHashed bayttan büyük dosyanın içeriğine değil, boyuna ve saatine bakılır.
const maxHashed = 1 << 20

// Sum, modülün testlerinin bağlı olduğu dosyaların özetidir: kendi dosyaları, import ettiği
// öbür modüllerinkiler, go.work ve kütüphanelerin sürümünü belirleyen bütün go.mod'lar.
// skip, modülde sayılmayacak dosya ve klasörleri seçer; nil olabilir. Bir şey okunamıyorsa
// ya da modül deponun dışındaki koda da bağlıysa özet boştur.
func (w *Workspace) Sum(m Module, skip func(name string) bool) string {
	hash, trusted := sha256.New(), !w.leaky
	shared := []string{w.work, filepath.Join(w.Root, "go.mod")}
	for _, other := range w.Modules {
		shared = append(shared, filepath.Join(other.Dir(w.Root), "go.mod"))
	}
	for _, name := range shared {
		data, _ := os.ReadFile(name)
		fmt.Fprintf(hash, "%q %q\n", name, data)
		if name != w.work && strings.Contains(string(data), "=>") && w.replacesOutside(name, data) {
			trusted = false
		}
	}

	queue := []Module{m}
	for i := 0; i < len(queue); i++ {
		tree := os.DirFS(queue[i].Dir(w.Root))
		err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
			skipped := name != "." && (path.Base(name) == ".git" || i == 0 && skip != nil && skip(name))
			if err == nil && skipped && entry.IsDir() {
				return fs.SkipDir
			} else if err != nil || skipped || entry.IsDir() {
				return err
			}
			info, err := fs.Stat(tree, name)
			if err != nil || info.IsDir() {
				trusted = false // kırık ya da bir klasöre giden bağ
				return nil
			}
			if !info.Mode().IsRegular() || info.Size() > maxHashed {
				fmt.Fprintf(hash, "%q %q %d %d\n", queue[i], name, info.Size(), info.ModTime().UnixNano())
				return nil
			}
			data, err := fs.ReadFile(tree, name)
			fmt.Fprintf(hash, "%q %q %d\n%s", queue[i], name, len(data), data)
			for _, other := range w.imported(name, data) {
				if !slices.Contains(queue, other) {
					queue = append(queue, other)
				}
			}
			return err
		})
		trusted = trusted && err == nil
	}
	if !trusted {
		return ""
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// imported, bir Go dosyasının import ettiği paketlerin bu depodaki modülleridir.
func (w *Workspace) imported(name string, data []byte) (modules []Module) {
	if path.Ext(name) != ".go" {
		return nil
	}
	file, _ := parser.ParseFile(token.NewFileSet(), name, data, parser.ImportsOnly)
	for _, spec := range file.Imports {
		for _, m := range w.Modules {
			if strings.HasPrefix(strings.Trim(spec.Path.Value, "\"`")+"/", w.paths[m]+"/") {
				modules = append(modules, m)
			}
		}
	}
	return modules
}

// replacesOutside, go.mod'un bir modülü bu deponun modüllerinden olmayan bir klasörle değiştirdiğini söyler.
func (w *Workspace) replacesOutside(name string, data []byte) bool {
	file, err := modfile.Parse(name, data, nil)
	return err != nil || slices.ContainsFunc(file.Replace, func(r *modfile.Replace) bool {
		dir := filepath.Join(filepath.Dir(name), r.New.Path)
		return r.New.Version == "" && !slices.ContainsFunc(w.Modules, func(m Module) bool { return m.Dir(w.Root) == dir && w.paths[m] == r.Old.Path })
	})
}

// Sources, köke göre verilen klasördeki kaynak dosyalarının adlarını ve değişme zamanlarını sıralar. Bunun için her
// klasörünü açar; Go, kök testin sonucunu saklarken böylece modülün bütün dosyalarına bakar.
func (w *Workspace) Sources(dir string) string {
	var text strings.Builder
	_ = fs.WalkDir(os.DirFS(Module(dir).Dir(w.Root)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		if info, err := entry.Info(); err == nil && (path.Ext(name) == ".go" || name == "go.mod") {
			fmt.Fprintln(&text, name, info.ModTime().UnixNano())
		}
		return nil
	})
	return text.String()
}
