package roottest

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/gogiller/internal/say"
)

// profiles, -coverprofile verilince modüllerin kapsam dosyalarını kök testinkine ekler.
// Kök testin dosyası go'nun geçici klasöründedir; ötekiler de onun yanında durur.
type profiles struct{ target string }

func (p profiles) flags() []string {
	if p.target == "" {
		return nil
	}
	return []string{"-coverprofile=" + p.target + ".modul-" + rand.Text()}
}

func (p profiles) merge() error {
	if p.target == "" {
		return nil
	}
	merged, err := os.ReadFile(p.target)
	entries, dirErr := os.ReadDir(filepath.Dir(p.target))
	err = errors.Join(err, dirErr)
	for _, entry := range entries {
		if ours, _ := filepath.Match("*.modul-*", entry.Name()); ours {
			name := filepath.Join(filepath.Dir(p.target), entry.Name())
			data, readErr := os.ReadFile(name)
			_, blocks, _ := bytes.Cut(data, []byte("\n")) // ilk satır "mode: set"
			merged, err = append(merged, blocks...), errors.Join(err, readErr, os.Remove(name))
		}
	}
	if err = errors.Join(err, os.WriteFile(p.target, merged, 0o644)); err != nil {
		return fmt.Errorf("-coverprofile yazılamadı: %s", say.Cause(err))
	}
	return nil
}
