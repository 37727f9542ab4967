package clone

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"example.com/gogiller/internal/disk"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/workspace"
)

// RepairCommand, çalışma alanı bozukken de çalışır: cmd/defter'in kendi go.work'ü vardır.
const RepairCommand = "go -C cmd/defter tool defter onar"

// repairer, süren bir onarımdır.
type repairer struct {
	out      io.Writer
	root     string
	work     *workFile
	changed  bool
	problems []error // kullanıcının kendi düzelteceği şeyler
}

// Repair, root'taki çalışma alanını onarır ve yaptıklarını out'a yazar: go.mod'ları okunur
// kılar, kopyalara kendi adlarını verir, onları go.work'e ekler, silinmiş klasörleri oradan
// çıkarır. Onaramadıklarını, gerisini bitirdikten sonra çareleriyle birlikte hata olarak verir.
// only doluysa go.work'te olmayan modüllerden yalnızca ona bakılır.
func Repair(out io.Writer, root, only string) (changed bool, err error) {
	r := &repairer{out: out, root: root}
	err = r.repair(only)
	r.problems = append(r.problems, strays(root, cmp.Or(only, root))...)
	return r.changed, errors.Join(append(r.problems, err)...)
}

func (r *repairer) tell(format string, args ...any) {
	r.changed = true
	fmt.Fprintln(r.out, say.Line(fmt.Sprintf(format, args...)))
}

func (r *repairer) repair(only string) error {
	found, err := candidates(r.root, only)
	if err != nil {
		return err
	}
	r.work, err = readWork(r.root)
	if errors.Is(err, errUnreadable) {
		if r.work, err = restart(r.root, r.tell); err == nil {
			found, err = candidates(r.root, "")
		}
	}
	if err != nil {
		return err
	}
	for _, note := range r.work.notes {
		r.tell("go.work: %s.", note)
	}
	r.prune()

	// Bir adı önce gelen korur: kök, defter, kitabın dersleri, go.work'tekiler, en son yeni kopyalar.
	own := []string{r.root, filepath.Join(r.root, "cmd", "defter"), filepath.Join(r.root, "internal")}
	var book []string
	for _, m := range workspace.Book {
		book = append(book, m.Dir(r.root))
	}
	dirs := slices.Concat(own, book, r.work.dirs(), found)
	taken, owners := map[string]bool{}, map[string]string{}
	for _, dir := range slices.Backward(dirs) {
		name := modulePath(dir)
		taken[name], owners[name] = true, dir
	}
	for i, dir := range dirs {
		if slices.Index(dirs, dir) < i || !exists(filepath.Join(dir, "go.mod")) {
			continue
		}
		mod, err := r.readModule(dir)
		if err != nil {
			r.refuse(dir, err)
			continue
		}
		name := mod.Module.Mod.Path
		if !slices.Contains(own, dir) && (owners[name] != dir || !validName(name)) {
			fresh := freshName(dir, taken)
			if err := rename(dir, name, fresh); err != nil {
				r.refuse(dir, err)
				continue
			}
			taken[fresh] = true
			r.tell("%s: modülün adı artık %s.", relative(r.root, dir), fresh)
		}
		r.list(dir, mod)
	}
	if !r.changed {
		return nil
	}
	return r.work.save()
}

// validName, go komutunun bu modül adını kabul edeceğini söyler.
func validName(name string) bool {
	return module.CheckImportPath(name) == nil && name != "go" && name != "toolchain"
}

// prune, silinmiş ve birden çok kez yazılmış klasörleri go.work'ten ayıklar.
func (r *repairer) prune() {
	listed := r.work.dirs()
	for i, dir := range listed {
		switch {
		case slices.Index(listed, dir) < i:
		case !exists(filepath.Join(dir, "go.mod")):
			r.work.drop(dir)
			r.tell("%s yerinde yok; go.work'ten çıkarıldı.", relative(r.root, dir))
		case slices.Contains(listed[i+1:], dir):
			r.work.drop(dir)
			r.work.use(dir)
			r.tell("%s go.work'te birden çok kez yazıyordu; teke indirildi.", relative(r.root, dir))
		}
	}
}

// readModule, dir'deki go.mod'u okur; düzeltilmesi gerekiyorsa düzeltip kaydeder.
func (r *repairer) readModule(dir string) (*modfile.File, error) {
	file := filepath.Join(dir, "go.mod")
	name := relative(r.root, file)
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("%s açılamıyor: %s", name, say.Cause(err))
	}
	mod, err := mendModule(name, data)
	if err == nil && len(mod.notes) > 0 {
		err = disk.Replace(file, mod.text)
	}
	if err != nil {
		return nil, err
	}
	for _, note := range mod.notes {
		r.tell("%s: %s.", name, note)
	}
	return mod.file, nil
}

// refuse, onarılamayan modülü go.work'ün dışında tutar; yoksa hiçbir go komutu çalışmaz.
func (r *repairer) refuse(dir string, why error) {
	if slices.Contains(r.work.dirs(), dir) {
		r.work.drop(dir)
		r.tell("%s: öbür modüller çalışsın diye go.work'ten çıkarıldı.", relative(r.root, dir))
	}
	r.problems = append(r.problems, fmt.Errorf("%w\n  Bunu düzelt, sonra şunu çalıştır: %s", why, RepairCommand))
}

// list, sağlam bir modüle go.work'te yer açar.
func (r *repairer) list(dir string, mod *modfile.File) {
	if !slices.Contains(r.work.dirs(), dir) {
		if !inside(dir, r.root) {
			return
		}
		r.work.use(dir)
		r.tell("%s: go.work'e eklendi.", relative(r.root, dir))
	}
	if r.work.cover(mod) {
		r.tell("go.work'teki Go sürümü %s oldu; %s bunu istiyor.", mod.Go.Version, relative(r.root, dir))
	}
}

// candidates, onarılacak modüllerin klasörleridir. Kendi go.work'ü olan bir
// klasörün (deponun bir kopyasının) içindekilere karışılmaz.
func candidates(root, only string) ([]string, error) {
	if only != "" {
		if !exists(filepath.Join(only, "go.mod")) {
			return nil, fmt.Errorf("%s içinde module satırı olan bir go.mod yok; dersin klasörünü go.mod ile birlikte kopyala", only)
		}
		return []string{only}, nil
	}
	modules, err := workspace.Modules(root)
	var dirs []string
	for _, m := range modules {
		if owner, found := workspace.Above(m.Dir(root), "go.work"); !found || owner == root || !inside(owner, root) {
			dirs = append(dirs, m.Dir(root))
		}
	}
	return dirs, err
}

// restart, okunamayan go.work'ü bir kenara koyup boş bir tane yazar.
func restart(root string, tell func(string, ...any)) (*workFile, error) {
	name := filepath.Join(root, "go.work")
	old, err := os.ReadFile(name)
	if err == nil {
		backup := name + ".bozuk"
		for n := 2; exists(backup); n++ {
			backup = fmt.Sprintf("%s.bozuk%d", name, n)
		}
		if err := disk.Replace(backup, old); err != nil {
			return nil, err
		}
		tell("go.work okunamıyordu; yeniden yazılıyor. Eskisi: %s", filepath.Base(backup))
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("go.work okunamıyor: %s", say.Cause(err))
	}
	if err := disk.Replace(name, []byte("go "+bookGo+"\n")); err != nil {
		return nil, err
	}
	return readWork(root)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// rename, go.mod'u en son yazar; yarıda kalan bir onarım böylece yeniden denenebilir.
func rename(dir, old, name string) error {
	files, err := source.Read(dir)
	if err != nil {
		return err
	}
	renamed := files.Rename(old, name)
	for file, text := range renamed {
		if file != "go.mod" && !bytes.Equal(text, files[file]) {
			if err := disk.Replace(filepath.Join(dir, file), text); err != nil {
				return err
			}
		}
	}
	return disk.Replace(filepath.Join(dir, "go.mod"), renamed["go.mod"])
}
