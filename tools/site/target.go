package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gogiller/internal/say"
)

// pageList, son yazılan sayfaların listesidir. Bir klasörün bizim sitemiz olduğu da ondan anlaşılır.
const pageList = ".gogiller-sayfalar"

// claim, hedef klasörü siteye ayırır. Yazarken eski dosyalar silindiği için, başkasının dolu klasörünü reddeder.
// Yayın için konmuş dosyalar (.git, CNAME) ve sembolik bağlar klasörü dolu saydırmaz.
func (s *site) claim() error {
	list := filepath.Join(s.dir, pageList)
	if _, err := os.Stat(list); err == nil {
		return nil
	}
	entries, _ := os.ReadDir(s.dir) // klasör açılamıyorsa aşağıdaki yazma nedenini söyler
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' && name != "CNAME" && entry.Type() != fs.ModeSymlink {
			return fmt.Errorf("%s bir GoGiller sitesi değil ve boş da değil (içinde %s var); -hedef ile yeni ya da boş bir klasör seç", s.dir, say.Line(name))
		}
	}
	if err := s.write(pageList, nil); err != nil {
		return fmt.Errorf("%s klasörüne yazılamadı: %s", s.dir, say.Cause(err))
	}
	return nil
}

// retire, önceki baskıdan kalan sayfaları siler. Listede olmayan dosyaya (CNAME, .git) dokunmaz.
func (s *site) retire(current map[string][]byte) error {
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	old, _ := root.ReadFile(pageList)
	for name := range strings.SplitSeq(string(old), "\n") {
		if _, kept := current[name]; kept || name == "" {
			continue
		}
		// Dolu klasör silinemez; boşalanlar da dosyayla birlikte gider.
		for name != "." && root.Remove(name) == nil {
			name = path.Dir(name)
		}
	}
	return root.WriteFile(pageList, []byte(strings.Join(slices.Sorted(maps.Keys(current)), "\n")), 0o644)
}
