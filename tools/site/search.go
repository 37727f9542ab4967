package main

import (
	"encoding/json"
	"html"
	"regexp"
	"strings"
)

// Buradaki iki türün karşılıkları web/src/book/find.ts içindedir.
type (
	searchIndex struct {
		Sections []searchSection `json:"sections"`
		Terms    [][2]string     `json:"terms"` // Türkçesi ve İngilizcesi
	}
	searchSection struct {
		Path    string `json:"path"`
		Chapter string `json:"chapter"`
		Title   string `json:"title"`
		Text    string `json:"text"`
	}
)

var (
	sectionStart = regexp.MustCompile(`<h[23] id="([^"]*)">(.*?)</h[23]>`)
	// Katlanmış ipuçları arama sonuçlarında ele verilmez; düğmeler ve şemalar da düzyazı değildir.
	unsearched = regexp.MustCompile(`(?s)<details><summary>İpucu 1<.*?(</details>)+|<section class="play".*?</section>|` +
		`<p class="(open|file|aside)">.*?</p>|<a class="tinker".*?</a>|<svg.*?</svg>`)
	cellEnd     = regexp.MustCompile(`</t[dh]>`)
	blockEnd    = regexp.MustCompile(`</(p|li|pre|summary)>`)
	anyTag      = regexp.MustCompile(`<[^>]*>`)
	glossaryRow = regexp.MustCompile(`(?m)^\| ([^|]+) \| ([^|]+) \|`)
)

func searchable(markup string) string {
	markup = blockEnd.ReplaceAllString(cellEnd.ReplaceAllString(markup, " ·"), " ")
	return strings.Join(strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(markup, ""))), " ")
}

// searchIndex, her başlığın altındaki yazıyı ve sözlükteki terim çiftlerini toplar.
func (e *edition) searchIndex() ([]byte, error) {
	index := searchIndex{Terms: [][2]string{}}
	for _, p := range e.pages {
		if p.Kind != "text" && p.Kind != "task" {
			continue
		}
		section := searchSection{Path: p.Path, Title: p.Title}
		if p.Parent != nil {
			section.Chapter = p.Parent.Title
		}
		body, from := unsearched.ReplaceAllString(string(p.Body), " "), 0
		for _, m := range sectionStart.FindAllStringSubmatchIndex(body, -1) {
			section.Text, from = searchable(body[from:m[0]]), m[1]
			index.Sections = append(index.Sections, section)
			section.Path, section.Title = p.Path+"#"+body[m[2]:m[3]], searchable(body[m[4]:m[5]])
			if p.Parent == nil {
				section.Chapter = p.Title
			}
		}
		section.Text = searchable(body[from:])
		index.Sections = append(index.Sections, section)
	}
	_, glossary, _ := strings.Cut(e.text("docs/dizin.md"), "|---|")
	glossary, _, _ = strings.Cut(glossary, "\n\n")
	for _, row := range glossaryRow.FindAllStringSubmatch(strings.ReplaceAll(glossary, "`", ""), -1) {
		index.Terms = append(index.Terms, [2]string{row[1], row[2]})
	}
	return json.Marshal(index)
}
