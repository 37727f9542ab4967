// Package restore, görevleri başlangıç hâllerine döndürür ve öğrencinin yazdıklarını saklar.
package restore

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/disk"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/splice"
)

// Backups, yedeklerin kökteki klasörüdür. Go, adı _ ile başlayan klasöre girmez; gofmt
// girer ama .txt ile biten dosyaya bakmaz.
const Backups = "_yedek"

// Reset, görevleri sıfırlar. Önce değişecek dosyaları yedekler; yedek alınamazsa hiçbir şeye
// dokunmaz. changed değişen dosyalar, saved yedekleridir; hepsi köke göredir.
func Reset(c *catalog.Catalog, tasks []*catalog.Task, now time.Time) (changed, saved []string, err error) {
	old, fresh, err := plan(c, tasks)
	if err != nil {
		return nil, nil, err
	}
	folder := path.Join(Backups, now.Format("2006-01-02_15-04-05"))
	for n, base := 2, folder; exists(c.Abs(folder)); n++ {
		folder = fmt.Sprint(base, "_", n)
	}
	backup := source.Files{}
	for _, name := range fresh.Names() {
		if old[name] == nil || fresh[name] == nil || !bytes.Equal(old[name], fresh[name]) {
			changed = append(changed, name)
			if len(bytes.TrimSpace(old[name])) > 0 {
				backup[path.Join(folder, name)+".txt"] = old[name]
			}
		}
	}
	if err := backup.Write(c.Root); err != nil {
		return nil, nil, fmt.Errorf("yedek alınamadı, o yüzden hiçbir şey sıfırlanmadı: %w", err)
	}
	for _, name := range changed {
		if fresh[name] != nil {
			err = errors.Join(err, disk.Replace(c.Abs(name), fresh[name]))
		} else if removeErr := os.Remove(c.Abs(name)); removeErr != nil {
			err = errors.Join(err, fmt.Errorf("%s silinemedi: %s", name, say.Cause(removeErr)))
		}
	}
	return changed, backup.Names(), err
}

// plan, dosyaların şimdiki ve sıfırlandıktan sonraki hâlleridir.
func plan(c *catalog.Catalog, tasks []*catalog.Task) (old, fresh source.Files, err error) {
	old, fresh = source.Files{}, source.Files{}
	asked := map[*catalog.Unit]int{}
	for _, task := range tasks {
		name := path.Join(task.Dir, task.Files[0])
		start := c.Read(task.Dir, catalog.StartOf(task.Files[0]))
		if start == nil {
			return nil, nil, fmt.Errorf("%s sıfırlanamaz: başlangıç kopyası (%s) yok", task.ID, path.Join(task.Dir, catalog.StartOf(task.Files[0])))
		}
		if _, read := fresh[name]; !read {
			if old[name], err = os.ReadFile(c.Abs(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, nil, fmt.Errorf("%s okunamadı: %s", name, say.Cause(err))
			}
			fresh[name] = old[name]
		}
		if task.Unit.IsPractice() {
			// Öğrencinin açtığı öbür dosyalar da yedeğe taşınır; nil, "silinecek" demektir.
			for _, file := range c.Written(task.Dir) {
				if old[path.Join(task.Dir, file)], err = os.ReadFile(c.Abs(task.Dir, file)); err != nil {
					return nil, nil, fmt.Errorf("%s okunamadı: %s", file, say.Cause(err))
				}
				fresh[path.Join(task.Dir, file)] = nil
			}
			fresh[name] = start
			continue
		}
		asked[task.Unit]++
		switch {
		case task.InStart:
			fresh[name] = splice.Reset(fresh[name], start, task.Func)
		case len(tasks) == 1:
			return nil, nil, fmt.Errorf("%s sıfırlanamaz: dersin başlangıç kopyasında böyle bir alıştırma yok", task.ID)
		}
		// Dosyanın bütün görevleri istendiyse yamaya gerek yok; öğretmenin eklediği bir fonksiyon ise silinmemeli.
		if asked[task.Unit] == len(task.Unit.Tasks) && !hasAdditions(task.Unit) {
			fresh[name] = start
		}
	}
	return old, fresh, nil
}

func hasAdditions(unit *catalog.Unit) bool {
	for _, task := range unit.Tasks {
		if !task.InStart && task.Func != "" {
			return true
		}
	}
	return false
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
