package denetim

import (
	"go/build"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// docs/mimari.md'deki tablo doğru olmalı: her paket oradadır ve yalnızca alt satırlardakileri kullanır.
func TestLayers(t *testing.T) {
	_, table, _ := strings.Cut(read(t, root, "docs/mimari.md"), "| Paketler | İşleri |")
	table, _, _ = strings.Cut(table, "\n\n")
	rows := map[string]int{}
	for i, row := range regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(table, -1) {
		for _, name := range regexp.MustCompile(`\w+`).FindAllString(row, -1) {
			rows[name] = i
		}
	}
	entries, err := os.ReadDir(filepath.Join(root, "internal"))
	must(t, err)
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		row, listed := rows[entry.Name()]
		if !listed {
			t.Errorf("%s paketi tabloda yok", entry.Name())
		}
		pkg, err := build.ImportDir(filepath.Join(root, "internal", entry.Name()), 0)
		must(t, err)
		for _, path := range pkg.Imports {
			if used, ours := strings.CutPrefix(path, "example.com/gogiller/internal/"); ours && rows[used] <= row {
				t.Errorf("%s, tabloda altında olmayan %s paketini kullanıyor", entry.Name(), used)
			}
		}
	}
}
