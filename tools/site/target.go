package main

import (
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// pageList, son yazılan sayfaların listesidir. Bir klasörün bizim sitemiz olduğu da ondan anlaşılır.
const pageList = ".gogiller-sayfalar"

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
