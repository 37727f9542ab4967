package clone

import (
	"errors"
	"go/version"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"example.com/gogiller/internal/disk"
)

// workFile, bellekte düzenlenen bir go.work'tür; yorumları ve öbür satırları korunur.
// modfile'ın düzenleme metotları yalnızca geçersiz bir sürümde hata verir; burada o olmaz.
type workFile struct {
	mended[modfile.WorkFile]

	root string
}

var errUnreadable = errors.New("go.work okunamıyor")

// readWork, root'taki go.work'ü okur. Okurken düzelttiklerini diske save yazar.
func readWork(root string) (*workFile, error) {
	data, err := os.ReadFile(filepath.Join(root, "go.work"))
	if err != nil {
		return nil, errUnreadable
	}
	work, err := mend("go.work", data, modfile.ParseWork, func(file *modfile.WorkFile) *modfile.Go { return file.Go })
	if err != nil {
		return nil, errUnreadable
	}
	return &workFile{work, root}, nil
}

// dir, go.work'te yazan bir yolun tam hâlidir.
func (w *workFile) dir(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(w.root, path)
}

// paths, kullanılan klasörlerin go.work'te yazıldıkları hâlleridir.
func (w *workFile) paths() []string {
	var paths []string
	for _, use := range w.file.Use {
		if use.Path != "" { // silinen satırlar, Cleanup'a dek boş durur
			paths = append(paths, use.Path)
		}
	}
	return paths
}

// dirs, kullanılan klasörlerin tam yollarıdır.
func (w *workFile) dirs() []string {
	var dirs []string
	for _, path := range w.paths() {
		dirs = append(dirs, w.dir(path))
	}
	return dirs
}

func (w *workFile) use(dir string) {
	path := relative(w.root, dir)
	if path != "." {
		path = "./" + path
	}
	_ = w.file.AddUse(path, "")
}

func (w *workFile) drop(dir string) {
	for _, path := range w.paths() {
		if w.dir(path) == dir {
			_ = w.file.DropUse(path)
		}
	}
}

// cover, modül daha yeni bir Go istiyorsa go.work'ün sürümünü yükseltir;
// `go mod init` kurulu sürümü yazdığı için bu sık olur.
func (w *workFile) cover(mod *modfile.File) (raised bool) {
	if mod.Go == nil {
		return false
	}
	if w.file.Go != nil && version.Compare("go"+mod.Go.Version, "go"+w.file.Go.Version) <= 0 {
		return false
	}
	return w.file.AddGoStmt(mod.Go.Version) == nil
}

func (w *workFile) save() error {
	w.file.Cleanup()
	w.file.SortBlocks()
	return disk.Replace(filepath.Join(w.root, "go.work"), modfile.Format(w.file.Syntax))
}

// relative, name'in root'a göre yoludur; ayraç her sistemde "/" olur.
func relative(root, name string) string {
	rel, err := filepath.Rel(root, name)
	if err != nil {
		return name
	}
	return filepath.ToSlash(rel)
}
