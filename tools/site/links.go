package main

import (
	"fmt"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/source"
)

// editorView, düzenleyicide açılan bir adım ya da oyundur.
type editorView struct {
	Dir     string
	Files   []string // depo köküne göre
	Sources []*page  // aynı dosyaların JavaScript'siz okunan sayfaları
	Page    *page
}

// text, bir dosyanın okura gösterilen hâlidir. Öğretmen görevi kendi kopyasında çözmüş olabilir; okura `dagit`'in verdiği gider.
func (e *edition) text(file string) string {
	data, ok := e.given.Files[file]
	if !ok && !e.withheld(file) {
		data = e.Read(file)
	}
	return strings.ReplaceAll(string(source.Decode(data)), "\r\n", "\n")
}

// withheld, siteye hiç girmeyen dosyaları tanır: derslerin öğrenciye verilmeyen kodu ve, istenmediyse, çözümler.
func (e *edition) withheld(file string) bool {
	inCourse := e.chapterOf(file) != nil || strings.HasPrefix(file, string(catalog.Practice)+"/")
	if _, given := e.given.Files[file]; inCourse && path.Ext(file) == ".go" && !given {
		return true
	}
	return slices.Contains(e.given.Hidden, file) || !e.solutions && strings.HasPrefix(file, catalog.Solutions)
}

// addEditors, bölümün her adımına ve bitmiş oyununa bir düzenleyici sayfası açar.
func (e *edition) addEditors(chapter *page) {
	game := chapter.lesson.Game.Dir
	var pages []*page
	for _, dir := range append(e.steps(chapter.lesson), game) {
		files := e.given.Files.Only(func(name string) bool {
			inner, ok := strings.CutPrefix(name, dir+"/")
			return ok && !strings.HasPrefix(inner, "adimlar/") && !source.IsTestdata(inner) && inner != "deneme_test.go"
		})
		editor, embedded := &editorView{Dir: dir}, files.Embeds()
		for _, name := range files.Names() {
			if path.Ext(name) == ".go" || embedded(name) {
				editor.Files = append(editor.Files, name)
				editor.Sources = append(editor.Sources, e.addSource(name))
			}
		}
		title := "Bitmiş oyun"
		if dir != game {
			title = path.Base(dir) + ". adım"
		}
		editor.Page = e.add(&page{Path: "duzenle/" + dir + "/", Kind: "editor", Title: title, Parent: chapter, Data: editor})
		e.editors[dir] = editor
		pages = append(pages, editor.Page)
	}
	chain(pages)
}

// sourceView, düzenlenmeden okunan bir dosya ya da klasördür.
type sourceView struct {
	Name, Text string
	Entries    []*page
}

func (e *edition) addSource(file string) *page {
	// Noktayla başlayan yolları çoğu sunucu gizler.
	address := "kaynak" + strings.ReplaceAll("/"+file, "/.", "/nokta-") + "/"
	view := &sourceView{Name: file, Text: e.text(file)}
	entries, _ := os.ReadDir(e.Abs(file))
	for _, entry := range entries {
		if name := path.Join(file, entry.Name()); entry.Type().IsRegular() && !e.withheld(name) && entry.Name()[0] != '.' {
			view.Entries = append(view.Entries, e.addSource(name))
		}
	}
	return e.add(&page{Path: address, Kind: "source", Title: file, Parent: e.chapterOf(file), Data: view})
}

// taskOf, dosyası file olan talim ya da programdır; yoksa nil.
func (e *edition) taskOf(file string) *taskView {
	i := slices.IndexFunc(e.Tasks, func(t *taskView) bool { return t.Unit.IsPractice() && (t.File() == file || t.Dir == file) })
	if i < 0 {
		return nil
	}
	return e.Tasks[i]
}

// editorAt, dosyayı (klasörse ilk dosyasını) açan düzenleyicinin adresidir; öyle bir düzenleyici yoksa boştur.
func (e *edition) editorAt(file string, line int) string {
	for dir := file; dir != "."; dir = path.Dir(dir) {
		editor := e.editors[dir]
		if editor == nil {
			continue
		}
		if dir == file {
			return editor.Page.Path
		}
		for _, name := range editor.Files {
			if name == file || strings.HasPrefix(name, file+"/") && source.IsCode(name) {
				address := editor.Page.Path + "?dosya=" + strings.ReplaceAll(url.QueryEscape(name), "%2F", "/")
				if line > 0 {
					address += fmt.Sprint("&satir=", line)
				}
				return address
			}
		}
	}
	return ""
}

// lineOf, parçanın dosyada başladığı satırdır; bulunamazsa 0. Bölümdeki alıntıların girintisi kırpılmış olabilir.
func (e *edition) lineOf(file, part string) int {
	flatten := func(text string) string { return strings.ReplaceAll(text, "\t", "") }
	before, _, found := strings.Cut(flatten(e.text(file)), strings.TrimSpace(flatten(part)))
	if !found {
		return 0
	}
	return 1 + strings.Count(before, "\n")
}

// address, depodaki bir dosyanın sitedeki karşılığıdır; gerekirse sayfasını açar. Siteye girmeyen dosya için ok false olur.
func (e *edition) address(file string, line int) (address string, ok bool) {
	if _, err := os.Stat(e.Abs(file)); err != nil || strings.HasPrefix(file, "..") || e.withheld(file) {
		return "", false
	}
	if t := e.taskOf(file); t != nil {
		return t.Page.Path, true
	}
	switch path.Ext(file) {
	case ".md":
		return e.addMarkdown(file).Path, true
	case ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp":
		e.pictures[file] = e.Read(file)
		return file, true
	}
	if readme := path.Join(file, "README.md"); e.Read(readme) != nil {
		return e.addMarkdown(readme).Path, true
	}
	if first := e.editors[file+"/1"]; first != nil { // adimlar klasörü
		return first.Page.Path, true
	}
	if address := e.editorAt(file, line); address != "" {
		return address, true
	}
	return e.addSource(file).Path, true
}
