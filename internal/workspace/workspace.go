// Package workspace, depodaki modülleri bulur, adlarını çözer ve birbirlerine nasıl bağlı olduklarını bilir.
package workspace

import (
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"example.com/gogiller/internal/source"
)

// Workspace, bir depo ve içindeki modüllerdir.
type Workspace struct {
	Root    string // tam yol
	Modules []Module

	paths  map[Module]string // go.mod'lardaki adlar
	listed map[string]bool   // go.work'ün kullandığı klasörler
	work   string            // go.work'ün yolu; yoksa boş
	leaky  bool              // go.work, deponun dışındaki bir klasöre de uzanıyor
}

// Open, root'taki depoyu okur. go.work yoksa ya da okunamıyorsa her modül tek başına sayılır.
func Open(root string) (*Workspace, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	w := &Workspace{Root: root, paths: map[Module]string{}, listed: map[string]bool{}}
	if w.Modules, err = Modules(root); err != nil {
		return nil, err
	}
	known := map[string]bool{root: true}
	for _, m := range w.Modules {
		data, _ := os.ReadFile(filepath.Join(m.Dir(root), "go.mod")) // okunamıyorsa nedenini go söyler
		w.paths[m], known[m.Dir(root)] = source.ModulePath(data), true
	}

	w.work = os.Getenv("GOWORK")
	if dir, found := Above(root, "go.work"); found && (w.work == "" || w.work == "auto") {
		w.work = filepath.Join(dir, "go.work")
	}
	data, err := os.ReadFile(w.work)
	if file, parseErr := modfile.ParseWork(w.work, data, nil); err == nil && parseErr == nil {
		w.leaky = len(file.Replace) > 0
		for _, use := range file.Use {
			dir := filepath.Clean(use.Path)
			if !filepath.IsAbs(dir) {
				dir = filepath.Join(filepath.Dir(w.work), dir)
			}
			w.listed[dir], w.leaky = true, w.leaky || !known[dir]
		}
	}
	return w, nil
}

// Path, modülün go.mod'daki adıdır.
func (w *Workspace) Path(m Module) string { return w.paths[m] }

// Listed, modülün go.work'te yazdığını söyler.
func (w *Workspace) Listed(m Module) bool { return w.listed[m.Dir(w.Root)] }
