package trial

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"strings"
	"testing"
)

// Uses, görevin açıkça istediği ama davranıştan anlaşılamayan bir şeyi öğrencinin kodunda arar.
// words, boşlukla ayrılmış Go sözcükleridir (". Sync (") ve en az count kez geçmelidir; yorumlar sayılmaz.
// Kod zaten yanlışsa susar: önce o düzelsin.
func Uses(t *testing.T, sources fs.FS, words string, count int, complaint string) {
	t.Helper()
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
	if !t.Failed() && strings.Count(code.String()+" ", " "+words+" ") < count {
		t.Error(complaint)
	}
}
