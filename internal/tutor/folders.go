package tutor

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gogiller/internal/catalog"
)

// folders, izlenen dersin klasörleri ve son bakıştaki hâlleridir.
type folders []folder

type folder struct {
	name, dir string // köke göre ve diskteki yol
	listing   string
	newest    time.Time
}

func watchFolders(root string, l *catalog.Lesson) (all folders) {
	for _, unit := range l.Units() {
		f := folder{name: unit.Dir, dir: filepath.Join(root, filepath.FromSlash(unit.Dir))}
		f.look()
		all = append(all, f)
	}
	return all
}

func (all folders) same(other folders) bool {
	return slices.EqualFunc(all, other, func(a, b folder) bool { return a.dir == b.dir })
}

func (all folders) touchedSince(moment time.Time) bool {
	return slices.ContainsFunc(all, func(f folder) bool { return f.newest.After(moment) })
}

// changed, son bakıştan beri değişen klasörlerden birinin adıdır; yoksa boştur.
func (all folders) changed() (name string) {
	for i := range all {
		before := all[i].listing
		if all[i].look(); all[i].listing != before {
			name = all[i].name
		}
	}
	return name
}

// look, klasörü listeler. Düzenleyicilerin gizli ve yedek dosyalarını saymaz.
func (f *folder) look() {
	var text strings.Builder
	_ = fs.WalkDir(os.DirFS(f.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return nil // kayıt sırasında kaybolan dosya bir sonraki bakışta görünür
		}
		if strings.ContainsAny(entry.Name()[:1], ".#") || strings.HasSuffix(name, "~") {
			if entry.IsDir() {
				return fs.SkipDir
			}
		} else if info, err := entry.Info(); err == nil && !entry.IsDir() {
			fmt.Fprintln(&text, name, info.Size(), info.ModTime().UnixNano())
			if info.ModTime().After(f.newest) {
				f.newest = info.ModTime()
			}
		}
		return nil
	})
	f.listing = text.String()
}
