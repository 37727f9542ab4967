package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

var (
	helpFlag    = regexp.MustCompile(`(?m)^  (-\w[\w-]*)`)
	tableFlag   = regexp.MustCompile("(?m)^\\| *`(-\\w[\\w-]*)")
	definedFlag = regexp.MustCompile(`\bflag\.(?:Bool|Duration|Float64|Int|Int64|String|Uint|Uint64|Text|)(?:Var|Func)?\((?:[^",()]+, )?"([\w-]+)"`)
)

func captures(pattern *regexp.Regexp, text string) []string {
	var found []string
	for _, m := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, m[1])
	}
	return found
}

// section, "## başlık" ya da "### başlık" bölümünün metnini ve satırını döndürür.
func section(markdown, title string) (text string, line int) {
	before, after, found := strings.Cut(markdown, "## "+title+"\n")
	if !found {
		return "", 1
	}
	text, _, _ = strings.Cut(after, "\n## ")
	return text, strings.Count(before, "\n") + 1
}

// checkModule, dersin ya da projenin bütün parçalarının yerinde olduğunu denetler.
func (b *book) checkModule(module string) {
	var chapter string
	for _, file := range []string{module + "/OGRENILENLER.md", module + "/README.md"} {
		var err error
		if chapter, err = b.read(file); err != nil {
			b.report(file, 1, "bu dosya eksik; her modülün bölümü ve notları olmalı")
		}
	}
	b.checkTasks(module, chapter)
	b.checkFlags(module, chapter)
	if strings.HasPrefix(module, "lessons/") {
		b.checkSteps(module, chapter)
	}
}

// checkFlags, koddaki, -h çıktısındaki ve bölümün tablosundaki bayrakları karşılaştırır.
func (b *book) checkFlags(module, chapter string) {
	table, line := section(chapter, "Bayraklar")
	help, err := b.helpText(module)
	if err != nil {
		b.report(module+"/README.md", line, "%v", err)
		return
	}
	listed, documented := captures(helpFlag, help), captures(tableFlag, table)
	for _, name := range listed {
		if !slices.Contains(documented, name) {
			b.report(module+"/README.md", line, `%s bayrağı -h çıktısında var ama "Bayraklar" tablosunda yok; tabloya ekle`, name)
		}
	}
	for _, name := range documented {
		if name != "-h" && !slices.Contains(listed, name) {
			b.report(module+"/README.md", line, "%s bayrağı tabloda var ama -h çıktısında yok; bak: go run ./%s -h", name, module)
		}
	}
	files, _ := fs.Glob(os.DirFS(b.root), module+"/*.go")
	for _, file := range files {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		source, _ := b.read(file)
		for i, code := range strings.Split(source, "\n") {
			for _, name := range captures(definedFlag, code) {
				if !slices.Contains(listed, "-"+name) {
					b.report(file, i+1, "-%s bayrağı -h çıktısında yok; yardım metnine ve bölümün tablosuna ekle", name)
				}
			}
		}
	}
}

func (b *book) helpText(module string) (string, error) {
	binary, err := b.builder.Binary(module)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, binary, "-h")
	cmd.Dir, cmd.Env = b.scratch, []string{"HOME=" + b.scratch}
	help, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("go run ./%s -h başarısız (%w):\n%s", module, err, help)
	}
	return string(help), nil
}
