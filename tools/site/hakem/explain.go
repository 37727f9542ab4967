package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/format"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"strings"
	"unicode/utf16"

	"example.com/gogiller/internal/explain"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/transcript"
)

// finding, düzenleyicide işaretlenecek bir yerdir. Sütun, JavaScript'in saydığı gibi sayılır; bilinmiyorsa 0'dır.
type finding struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

func mark(f explain.Finding, file, text string) finding {
	column := 0
	if lines := strings.Split(text, "\n"); f.Column > 0 && f.Line > 0 && f.Line <= len(lines) {
		line := lines[f.Line-1]
		column = len(utf16.Encode([]rune(line[:min(f.Column-1, len(line))]))) + 1
	}
	return finding{file, f.Line, column, say.Text(strings.TrimSpace(say.Clip(f.Message, 300) + "\n" + f.Advice([]byte(text))))}
}

// marks, bulgulardan okurun dosyalarına düşenlerdir.
func (q question) marks(all ...explain.Finding) (findings []finding) {
	for _, f := range all {
		file := path.Join(q.Bench.Dir, f.File)
		if text, found := q.Files[file]; found && f.Line > 0 {
			findings = append(findings, mark(f, file, text))
		}
	}
	return findings
}

func (q question) source(file string) []byte { return []byte(q.Files[path.Join(q.Bench.Dir, file)]) }

func (q question) buildFindings(output string) []finding { return q.marks(explain.Parse(output)...) }

func (q question) crashFindings(t transcript.Transcript) []finding {
	if len(t.Places) == 0 {
		return nil
	}
	return q.marks(explain.Finding{File: t.Places[0].File, Line: t.Places[0].Line, Message: cmp.Or(t.Crash, t.Stop.String())})
}

func (q question) explainBuild() answer {
	return answer{Text: transcript.TellBuild(q.Text, q.source, 1), Findings: q.buildFindings(q.Text)}
}

// explainCrash, programın hata çıktısında bir çökme dökümü yoksa hiçbir şey söylemez.
func (q question) explainCrash(root string) answer {
	t := transcript.Read(q.Text, path.Join(root, q.Bench.Dir))
	t.Messages, t.Prints = nil, nil // onlar terminalde duruyor
	return answer{Text: t.Tell(q.source, 1), Findings: q.crashFindings(t)}
}

// formatSource, gofmt'dir. Dosyanın adını bilmediği için bulgularında ad yoktur.
func formatSource(text string) answer {
	// format.Source yarım kod parçalarını da kabul eder; gofmt bir dosyada etmez.
	_, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	var formatted []byte
	if err == nil {
		formatted, err = format.Source([]byte(text))
	}
	if err == nil {
		return answer{Source: new(string(formatted))}
	}
	list, found := errors.AsType[scanner.ErrorList](err)
	if !found {
		return answer{Text: "Kod biçimlenemedi: " + say.Line(err.Error())}
	}
	f := explain.Finding{Line: list[0].Pos.Line, Column: list[0].Pos.Column, Message: list[0].Msg}
	return answer{
		Text:     fmt.Sprintf("Kod biçimlenemedi; önce %d. satırdaki yazım hatasını düzelt.\n%s", f.Line, say.Indent(f.Describe([]byte(text)))),
		Findings: []finding{mark(f, "", text)},
	}
}
