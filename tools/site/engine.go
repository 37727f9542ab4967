package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	goversion "go/version"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"example.com/gogiller/internal/parallel"
)

const engineDir = "motor"

// Buradaki iki türün karşılığı web/src/engine/library.ts içindedir.
type (
	library struct {
		Compile  packed             `json:"compile"`
		Link     packed             `json:"link"`
		Lang     string             `json:"lang"`
		Tags     []string           `json:"tags"`
		Packages map[string]archive `json:"packages"`
		Common   []string           `json:"common"`
		Absent   []string           `json:"absent"`
	}
	archive struct {
		packed
		Imports []string `json:"imports"`
	}
)

// commonPackages, derleyiciyle birlikte iner: öğrenci bunları bağlantısı yokken de import edebilir.
var commonPackages = strings.Fields(`bufio bytes cmp errors flag fmt io maps math math/rand math/rand/v2 os slices
	sort strconv strings sync time unicode unicode/utf8`)

// unlikely, kitap import etmedikçe siteye konmayan standart paketlerdir.
var unlikely = regexp.MustCompile(`(^|/)(internal|vendor)/|^(archive|database|debug|expvar|go|index|plugin|log/syslog|` +
	`net/(rpc|smtp|http/(cgi|fcgi|pprof))|runtime/(cgo|coverage|race|trace)|testing/(cryptotest|slogtest)|time/tzdata)(/|$)`)

// listedPackage, `go list -json` çıktısındaki bir pakettir.
type listedPackage struct {
	ImportPath, Export string
	Imports            []string
	Module             struct{ Main bool }
	Error              *struct{}
}

// writeEngine, derleyiciyi, bağlayıcıyı ve hazır derlenmiş paketleri motor/ altına yazar.
func writeEngine(s *site) error {
	lib := library{Common: commonPackages}
	tags, err := outputOf(s.wasmGo(".", "list", "-f", "{{range context.ReleaseTags}}{{.}} {{end}}", "unsafe"))
	if err != nil {
		return err
	}
	lib.Tags = append(strings.Fields(string(tags)), "js", "wasm", "gc")
	version, err := s.askGo("list", "-m", "-f", "{{.GoVersion}}", "example.com/gogiller")
	if err != nil {
		return err
	}
	lib.Lang = goversion.Lang("go" + version)

	if lib.Compile, lib.Link, err = s.packTools(); err != nil {
		return err
	}
	wanted, std, err := s.wantedPackages()
	if err != nil {
		return err
	}
	if lib.Packages, err = s.packArchives(wanted); err != nil {
		return err
	}
	lib.Absent = slices.DeleteFunc(std, func(path string) bool { return lib.Packages[path].Path != "" })
	return errors.Join(s.writeJSON(engineDir+"/dizin.json", lib), s.sweep(engineDir))
}

// wantedPackages, kitabın import ettiği ve bir öğrencinin import edebileceği paketlerdir; std, standart kütüphanenin hepsidir.
func (s *site) wantedPackages() (wanted, std []string, err error) {
	all, err := outputOf(s.wasmGo(".", "list", "std"))
	if err != nil {
		return nil, nil, err
	}
	std = strings.Fields(string(all))
	wanted = slices.DeleteFunc(slices.Clone(std), unlikely.MatchString)
	wanted = append(wanted, "testing/internal/testdeps", "golang.org/x/text/cases", "./practice/internal/...")

	// -e: bazı görevler bilerek derlenmez.
	book, err := s.listPackages("-e", "-test", "-deps", "-json=ImportPath,Module,Error",
		"example.com/gogiller/lessons/...", "example.com/gogiller/projects/...", "example.com/gogiller/practice/...")
	for _, p := range book {
		if p.Error == nil && !p.Module.Main && !strings.HasPrefix(p.ImportPath, "example.com/gogiller/") {
			wanted = append(wanted, p.ImportPath)
		}
	}
	return wanted, std, err
}

// packArchives, paketleri ve onların import ettiklerini derler.
func (s *site) packArchives(wanted []string) (map[string]archive, error) {
	listed, err := s.listPackages(append([]string{"-deps", "-export", "-json=ImportPath,Export,Imports"}, wanted...)...)
	if err != nil {
		return nil, err
	}
	listed = slices.DeleteFunc(listed, func(p listedPackage) bool { return p.Export == "" }) // unsafe, derleyicinin içindedir
	files, problems := make([]packed, len(listed)), make([]error, len(listed))
	parallel.Each(context.Background(), len(listed), func(i int) {
		var data []byte
		if data, problems[i] = os.ReadFile(listed[i].Export); problems[i] == nil {
			files[i], problems[i] = s.pack(engineDir, strings.ReplaceAll(listed[i].ImportPath, "/", "-"), data)
		}
	})
	archives := map[string]archive{}
	for i, p := range listed {
		imports := slices.DeleteFunc(append([]string{}, p.Imports...), func(path string) bool { return path == "unsafe" })
		archives[p.ImportPath] = archive{files[i], imports}
	}
	return archives, errors.Join(problems...)
}

func (s *site) listPackages(args ...string) ([]listedPackage, error) {
	out, err := outputOf(s.wasmGo(".", append([]string{"list"}, args...)...))
	var packages []listedPackage
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		packages = append(packages, listedPackage{})
		err = decoder.Decode(&packages[len(packages)-1])
	}
	return packages, err
}

// outputOf, komutun çıktısıdır; hata, komutun kendi açıklamasını da taşır.
func outputOf(cmd *exec.Cmd) ([]byte, error) {
	var problem strings.Builder
	cmd.Stderr = &problem
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", cmd.Args[1], err, &problem)
	}
	return out, nil
}
