package denetim

import (
	"errors"
	"fmt"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/gogiller/internal/explain"
)

const sampleBody = "func f(n int, a, b bool, guess string, xs []int) {\n%s\n}\n"

// sampleFrames, her türden örneğin yerleştiği kalıptır.
var sampleFrames = map[string]string{
	"dosya":    "%s\n",
	"tanım":    "package p\n\n%s\n",
	"gövde":    "package p\n\n" + sampleBody,
	"test":     "package p\n\n" + sampleBody,
	"talim":    "package p\n\n" + sampleBody,
	"vet":      "package p\n\nimport \"fmt\"\n\n" + sampleBody,
	"çalıştır": "func(n int, guess string, xs []int) {\n%s\n},\n",
}

const crashProgram = `package main

import ("math/rand/v2"; "os"; "runtime/debug"; "strings"; "sync"; "testing")

func main() { samples[os.Args[1]](0, "elma", []int{1, 2, 3}) }

var samples = map[string]func(int, string, []int){
%s}
`

type errorSample struct{ rule, kind, dir, source string }

// provoke, örnekleri tek bir modüle yazar ve gerçek araçların her biri için verdiği ilk hatayı döndürür.
func provoke(t *testing.T, samples []errorSample) map[string]explain.Finding {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "go.mod"), "module ornek\n\ngo 1.26.0\n")
	crashes := ""
	for _, s := range samples {
		name := "a.go"
		switch s.kind {
		case "çalıştır":
			crashes += fmt.Sprintf("%q: %s", s.dir, s.source)
			continue
		case "test":
			name = "a_test.go"
		case "talim":
			name = "denetim_test.go"
		}
		source, other, two := strings.Cut(s.source, "\n-- ")
		write(t, filepath.Join(dir, s.dir, name), source)
		if two {
			name, text, _ := strings.Cut(other, "\n")
			write(t, filepath.Join(dir, s.dir, name), text)
		}
	}
	write(t, filepath.Join(dir, "main.go"), fmt.Sprintf(crashProgram, crashes))
	binary := filepath.Join(dir, "ornek.exe")
	run(t, dir, "GOWORK=off", "go", "build", "-o", binary, ".")

	built, _ := try(t, dir, "GOWORK=off", "go", "test", "./derle/...")
	vetted, _ := try(t, dir, "GOWORK=off", "go", "test", "./vet/...")
	first := map[string]explain.Finding{}
	for _, f := range explain.Parse(built + vetted) {
		if _, seen := first[path.Dir(f.File)]; !seen {
			first[path.Dir(f.File)] = f
		}
	}
	for _, s := range samples {
		if s.kind == "çalıştır" {
			output, _ := try(t, dir, "GOMAXPROCS=4", binary, s.dir)
			first[s.dir] = explain.Finding{Message: regexp.MustCompile(`(?m)^(panic|fatal error): .*`).FindString(output)}
		} else if _, found := first[s.dir]; !found { // satırı olmayan hatanın sahibi toplu çıktıdan anlaşılmaz
			output, _ := try(t, dir, "GOWORK=off", "go", "build", "-o", filepath.Join(dir, "tek.exe"), "./"+s.dir)
			first[s.dir] = append(explain.Parse(output), explain.Finding{})[0]
		}
	}
	return first
}

func errorSamples(t *testing.T) []errorSample {
	var samples []errorSample
	for i, text := range strings.Split(read(t, root, "tools", "testdata", "iletiler.txt"), "\n== ")[1:] {
		header, code, _ := strings.Cut(text, "\n")
		rule, kind, _ := strings.Cut(header, " ")
		dir := fmt.Sprintf("derle/p%d", i)
		if kind == "vet" {
			dir = fmt.Sprintf("vet/p%d", i)
		}
		code = strings.ReplaceAll(strings.TrimSpace(code), `"BU`, `"ornek/`+dir) // "BU": örneğin kendi paketi
		samples = append(samples, errorSample{rule, kind, dir, fmt.Sprintf(sampleFrames[kind], code)})
	}
	return samples
}

func TestExplanationsFitRealErrors(t *testing.T) {
	samples := errorSamples(t)
	first := provoke(t, samples)
	unproven := explain.Rules()
	for _, s := range samples {
		f, source := first[s.dir], []byte(s.source)
		if got := f.Rule(source); got != s.rule || f.Advice(source) == "" {
			t.Errorf("kural %q; beklenen %q\n%s", got, s.rule, f.Describe(source))
		}
		if regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(unproven[s.rule]), "…", ".*")).MatchString(f.Message) {
			delete(unproven, s.rule)
		}
		// Öğrencinin yazdığı test dosyasını derleyiciden önce go/parser okur; onun sözleri başkadır.
		var list scanner.ErrorList
		own, _, _ := strings.Cut(s.source, "\n-- ")
		if _, err := parser.ParseFile(token.NewFileSet(), "", own, 0); errors.As(err, &list) && (s.kind == "gövde" || s.kind == "tanım") {
			f = explain.Finding{File: "a_test.go", Line: list[0].Pos.Line, Column: list[0].Pos.Column, Message: list[0].Msg}
			if got := f.Rule(source); got != s.rule {
				t.Errorf("go/parser'ın iletisinde kural %q; beklenen %q\n%s", got, s.rule, f.Describe(source))
			}
		}
	}
	for rule, example := range unproven {
		t.Errorf("%s: hiçbir örnek, rehberdeki %q iletisini vermedi", rule, example)
	}
}

func TestEveryStandardPackageGetsItsImport(t *testing.T) {
	paths := map[string][]string{}
	for p := range strings.FieldsSeq(run(t, root, "go", "list", "std")) {
		if !strings.Contains(p, "internal") && !strings.HasPrefix(p, "vendor/") {
			name := path.Base(strings.TrimSuffix(p, "/v2"))
			paths[name] = append(paths[name], regexp.QuoteMeta(p))
		}
	}
	for name, choices := range paths {
		advice := explain.Finding{Message: "undefined: " + name}.Advice(nil)
		if !regexp.MustCompile(`import "(` + strings.Join(choices, "|") + `)"`).MatchString(advice) {
			t.Errorf("undefined: %s için öğüt %q; şunlardan birini anmalıydı: %v", name, advice, choices)
		}
	}
}
