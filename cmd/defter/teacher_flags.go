package main

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/disk"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/submission"
)

// grading, puanla'nın komut satırıdır.
type grading struct {
	download, roster string
	outputs          map[string]string // bayraktan dosyaya
	timeout          time.Duration
	seed             uint64
	isolate          bool
}

// outputFlags, bir şey yazdıran bayraklardır.
var outputFlags = []string{"csv", "json", "html", "moodle", "geri", "gradescope"}

// parseGrading, puanla'nın bayraklarını okur; KLASÖR'den sonra da gelebilirler.
func parseGrading(args []string) (g grading, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	values := map[string]string{"sure": "10s", "tohum": fmt.Sprint(rand.Uint32())}
	for _, name := range append([]string{"sure", "tohum", "liste"}, outputFlags...) {
		flags.Func(name, "", func(value string) error {
			values[name] = value
			return nil
		})
	}
	flags.BoolVar(&g.isolate, "yalit", false, "")
	var paths []string
	for len(args) > 0 {
		if flags.Parse(args) != nil {
			read := args[:max(1, len(args)-flags.NArg())]
			if name := read[len(read)-1]; flags.Lookup(strings.TrimLeft(name, "-")) == nil {
				return g, usageError(fmt.Sprintf("Böyle bir bayrak yok: %.40q", name))
			}
			return g, usageError("Bu bayrak bir değer ister: " + read[len(read)-1])
		}
		if args = flags.Args(); len(args) > 0 {
			paths, args = append(paths, args[0]), args[1:]
		}
	}

	g.outputs = map[string]string{}
	var seen []string
	for _, name := range append([]string{"liste"}, outputFlags...) {
		file, given := values[name]
		switch {
		case !given:
			continue
		case strings.HasPrefix(file, "-"):
			return g, usageError(fmt.Sprintf("-%s bayrağının ardından dosya adı gelmeli; %.40q bir bayrağa benziyor", name, file))
		case file == "" || slices.Contains(seen, absolute(file)):
			return g, usageError("Her çıktıya ayrı bir dosya adı ver; -liste ile okunanın da üstüne yazmam")
		}
		seen, g.outputs[name] = append(seen, absolute(file)), disk.Home(file)
	}
	g.roster = g.outputs["liste"]
	delete(g.outputs, "liste")
	if len(paths) != 1 {
		return g, usageError("Teslimlerin durduğu tek bir klasör ya da zip yaz: go tool defter puanla ../teslimler")
	}
	g.download = disk.Home(paths[0])
	if g.outputs["moodle"] != "" && g.roster == "" {
		return g, usageError("-moodle, -liste ile verdiğin Moodle not çizelgesini doldurur; ikisini birlikte yaz")
	}
	if g.timeout, err = time.ParseDuration(values["sure"]); err != nil {
		g.timeout, err = time.ParseDuration(values["sure"] + "s") // birimsiz sayı saniyedir
	}
	if err != nil || g.timeout < 100*time.Millisecond || g.timeout > time.Hour {
		return g, usageError(fmt.Sprintf("-sure 100ms ile 1h arasında olmalı (30s, 2m); %q değil", say.Clip(values["sure"], 20)))
	}
	if g.seed, err = strconv.ParseUint(values["tohum"], 10, 64); err != nil {
		return g, usageError(fmt.Sprintf("-tohum eksi olmayan bir tam sayı olmalı; %q değil", say.Clip(values["tohum"], 20)))
	}
	return g, nil
}

// checkOutput, yanlış bir çıktı yolunu uzun puanlamadan önce yakalar.
func (g grading) checkOutput(c *catalog.Catalog, name string, students []submission.Student) error {
	file := g.outputs[name]
	if same(file, g.roster) || same(file, g.download) {
		return fmt.Errorf("%s yazılamıyor: puanlamanın girdisini değiştirirdi", file)
	}
	for _, student := range students {
		for _, top := range student.Paths {
			if within(file, top) {
				return fmt.Errorf("%s yazılamıyor: bir öğrencinin teslimini (%s) değiştirirdi", file, student.Name)
			}
		}
	}
	if base := strings.ToLower(filepath.Base(file)); within(file, c.Root) && (strings.HasPrefix(base, "odev.") && filepath.Ext(base) == ".txt" ||
		slices.Contains([]string{".go", ".mod", ".sum", ".work", ".md"}, filepath.Ext(base))) || same(file, c.Abs(catalog.HomeworkFile)) {
		return fmt.Errorf("%s yazılamıyor: ödevin ya da kitabın bir dosyası; rapora başka bir ad ver", file)
	}
	if name != "geri" || isZip(file) {
		return disk.Writable(file)
	}
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		file = filepath.Join(file, "geri-bildirim.html")
	} else if err == nil {
		return fmt.Errorf("%s yazılamıyor: -geri bir klasör ya da .zip ister", file)
	}
	return disk.Writable(file)
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

func within(file, dir string) bool {
	rel, err := filepath.Rel(absolute(dir), absolute(file))
	return err == nil && filepath.IsLocal(rel)
}

// same, iki adın aynı dosyayı gösterdiğini söyler; bağlar ve büyük harfe bakmayan diskler de sayılır.
func same(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func absolute(name string) string {
	full, _ := filepath.Abs(disk.Home(name)) // çalışma klasörü okunabiliyor; kökü onunla bulduk
	return full
}
