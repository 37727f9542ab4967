package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

type licence struct{ Name, Text string }

// addLicences, siteyle birlikte dağıtılan her şeyin lisansını bir sayfada toplar.
func (e *edition) addLicences() error {
	dirs := map[string]string{}
	var games []string
	for _, c := range e.Chapters {
		games = append(games, "./"+c.lesson.Game.Dir+"/...")
	}
	for dir, packages := range map[string][]string{".": games, "tools": {"./site/hakem/..."}} {
		const format = `{{if .Standard}}Go	{{.Root}}{{else if .Module}}{{.Module.Path}}	{{.Module.Dir}}{{end}}`
		cmd := exec.Command("go", append([]string{"list", "-e", "-deps", "-f", format}, packages...)...)
		cmd.Dir, cmd.Stderr = e.Abs(dir), os.Stderr
		cmd.Env = append(cmd.Environ(), "GOWORK=", "GOOS=js", "GOARCH=wasm")
		out, err := cmd.Output()
		if err != nil {
			return fmt.Errorf("kullanılan Go modülleri listelenemedi: %w", err)
		}
		for line := range strings.Lines(string(out)) {
			if name, dir, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok && !strings.HasPrefix(name, "example.com/") {
				dirs[name] = dir
			}
		}
	}
	var lock struct{ Packages map[string]struct{ Dev bool } }
	if err := json.Unmarshal(e.Read("web/package-lock.json"), &lock); err != nil {
		return fmt.Errorf("web/package-lock.json okunamadı: %w", err)
	}
	for dir, p := range lock.Packages {
		if name, ok := strings.CutPrefix(dir, "node_modules/"); ok && !p.Dev {
			dirs[name] = e.Abs("web", dir)
		}
	}
	licences := []licence{{"GoGiller", e.text("LICENSE")}}
	for _, name := range slices.Sorted(maps.Keys(dirs)) {
		files, _ := filepath.Glob(filepath.Join(dirs[name], "LICENSE*"))
		if len(files) == 0 {
			return fmt.Errorf("%s için lisans dosyası bulunamadı: %s", name, dirs[name])
		}
		text, err := os.ReadFile(files[0])
		if err != nil {
			return err
		}
		licences = append(licences, licence{name, string(text)})
	}
	e.add(&page{Path: "lisanslar/", Kind: "licences", Title: "Lisanslar", Data: licences})
	return nil
}
