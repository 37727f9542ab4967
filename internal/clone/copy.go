// Package clone, dersleri kopyalar ve elle yapılmış kopyaları onarır.
package clone

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/gogiller/internal/disk"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/workspace"
)

// Copy, from'daki dersi target'a kopyalar ve kopyanın modül adını verir. Kopya bir
// çalışma alanının içindeyse go.work'e eklenir. İki yol da tam olmalıdır.
func Copy(from, target string) (name string, listed bool, err error) {
	if _, err := os.Lstat(target); err == nil {
		return "", false, fmt.Errorf("%s zaten var; üzerine yazmam, başka bir ad seç", target)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return "", false, fmt.Errorf("%s oluşturulamıyor: %s", target, say.Cause(err))
	}
	if inside(target, from) {
		return "", false, errors.New("bir ders kendi içine kopyalanamaz")
	}
	files, err := source.Read(from)
	if err != nil {
		return "", false, err
	}
	mod, err := mendModule(filepath.Join(from, "go.mod"), files["go.mod"])
	if err != nil {
		return "", false, err
	}
	files["go.mod"] = mod.text
	old := mod.file.Module.Mod.Path
	taken := map[string]bool{old: true}
	var work *workFile
	if root, found := workspace.Above(target, "go.work"); found {
		if work, err = readWork(root); err == nil && len(work.notes) > 0 {
			err = errUnreadable
		}
		if err != nil {
			return "", false, fmt.Errorf("%w; önce şunu çalıştır: %s", err, RepairCommand)
		}
		for _, dir := range work.dirs() {
			taken[modulePath(dir)] = true
		}
	}
	name = freshName(target, taken)

	// Kopya önce geçici bir adla yazılır. Bir şey ters giderse açtığımız üst klasörler de silinir.
	temp := disk.Beside(target)
	existing, _ := workspace.Above(target, ".")
	defer func() {
		if err != nil {
			_ = os.RemoveAll(temp)
			for dir := filepath.Dir(target); dir != existing && inside(dir, existing); dir = filepath.Dir(dir) {
				_ = os.Remove(dir)
			}
		}
	}()
	if err := files.Rename(old, name).Write(temp); err != nil {
		return "", false, err
	}
	if err := os.Rename(temp, target); err != nil {
		return "", false, fmt.Errorf("%s oluşturulamadı: %s", target, say.Cause(err))
	}
	temp = target
	if work != nil {
		work.use(target)
		work.cover(mod.file)
		err = work.save()
	}
	return name, work != nil, err
}

// inside, name'in dir'in kendisi ya da altında olduğunu söyler.
func inside(name, dir string) bool {
	rel, err := filepath.Rel(dir, name)
	return err == nil && filepath.IsLocal(rel)
}

func modulePath(dir string) string {
	data, _ := os.ReadFile(filepath.Join(dir, "go.mod")) // yoksa adı da yoktur
	return source.ModulePath(data)
}

var (
	accents   = regexp.MustCompile(`\p{Mn}`)
	separator = regexp.MustCompile(`[^a-z0-9]+`)
)

// slug, bir adı import yolunda durabilecek hâle getirir: "Ödevim 1" → odevim-1.
func slug(name string) string {
	plain := accents.ReplaceAllString(norm.NFD.String(name), "")
	plain = strings.ReplaceAll(strings.ToLower(plain), "ı", "i")
	return strings.Trim(separator.ReplaceAllString(plain, "-"), "-")
}

// freshName, klasörün adından geçerli ve kullanılmayan bir modül adı türetir:
// "Ödevim 1" → example.com/kopya-odevim-1. Ön ek, con ya da v2 gibi özel adları da önler.
func freshName(dir string, taken map[string]bool) string {
	base := "example.com/" + slug("kopya-"+filepath.Base(dir))
	name := base
	for n := 2; taken[name]; n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name
}
