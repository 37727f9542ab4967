package trial

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

// Uses, görevin açıkça istediği ama davranıştan anlaşılamayan bir şeyi öğrencinin kodunda arar.
// Kod zaten yanlışsa susar: önce o düzelsin.
func Uses(t *testing.T, sources fs.FS, words, complaint string) {
	t.Helper()
	if !t.Failed() && !Has(sources, words) {
		t.Error(complaint)
	}
}

// Has, öğrencinin kodunda, yorumlar dışında, seçeneklerden birinin geçtiğini söyler. Seçenekler | ile,
// her birinin Go sözcükleri boşlukla ayrılır: ". Lock (|chan".
func Has(sources fs.FS, words string) bool {
	var code strings.Builder
	names, _ := fs.Glob(sources, "*.go")
	for _, name := range names {
		text, err := fs.ReadFile(sources, name)
		if err != nil || strings.HasSuffix(name, "_test.go") || name == "verilen.go" {
			continue
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(name, -1, len(text)), text, nil, 0)
		for _, kind, word := s.Scan(); kind != token.EOF; _, kind, word = s.Scan() {
			if word == "" {
				word = kind.String()
			}
			code.WriteString(" " + word)
		}
	}
	return slices.ContainsFunc(strings.Split(words, "|"), func(option string) bool {
		return strings.Contains(code.String()+" ", " "+option+" ")
	})
}
