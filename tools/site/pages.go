package main

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/handout"
	"example.com/gogiller/internal/parallel"
)

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"ordinal": func(i int) int { return i + 1 },
}).ParseFS(templateFiles, "templates/*.html"))

// page, sitenin bir sayfasıdır. Dışa açık alanlarını şablonlar okur.
type page struct {
	Path       string // sitenin köküne göre: "lessons/05-life/"; kapak için boş
	Kind       string // sayfayı yazan şablon
	Title      string
	Parent     *page // sayfanın ait olduğu bölüm
	Notes      *page
	Prev, Next *page
	Headings   []heading
	Body       template.HTML
	Data       any // şablonun istediği başka ne varsa

	markdown string          // kaynağı; depo köküne göre
	lesson   *catalog.Lesson // bölümse dersi
}

// Root, sayfadan sitenin köküne giden yoldur. Bütün adresler görelidir; site böylece her alt yolda çalışır.
func (p *page) Root() string {
	if p.Path == "" {
		return "./"
	}
	return strings.Repeat("../", strings.Count(p.Path, "/"))
}

// Wide, sayfanın içindekiler sütunu olmadan, bütün genişliği kullandığını söyler.
func (p *page) Wide() bool { return p.Kind == "task" || p.Kind == "editor" || p.Kind == "source" }

// Topics, bölümün asıl konularıdır: derslerde "Adım adım", projelerde "Tasarım" altındaki başlıklar.
func (p *page) Topics() (topics []heading) {
	under := ""
	for _, h := range p.Headings {
		if h.Level == 2 {
			under = h.Text
		} else if under == "Adım adım" || under == "Tasarım" {
			topics = append(topics, h)
		}
	}
	return topics
}

// edition, yazılmakta olan sayfaların hepsidir.
type edition struct {
	*site
	Chapters, Guides []*page
	Tasks            []*taskView

	given    *handout.Package // öğrenciye verilen dosyalar
	pages    []*page
	byPath   map[string]*page
	editors  map[string]*editorView // klasöründen
	pictures map[string][]byte
	charts   []flowchart
}

// Parts, içindekiler sayfasının kısımlarıdır.
func (e *edition) Parts() map[string][]*page {
	return map[string][]*page{"Bölümler": e.Chapters, "Kılavuzlar": e.Guides}
}

// add, sayfayı kitaba katar; o adreste bir sayfa zaten varsa onu verir.
func (e *edition) add(p *page) *page {
	if e.byPath[p.Path] == nil {
		e.byPath[p.Path] = p
		e.pages = append(e.pages, p)
	}
	return e.byPath[p.Path]
}

// addMarkdown, bir Markdown dosyasını depodaki yoluna koyar: README.md klasörünün, X.md de X/ adresinin sayfasıdır.
func (e *edition) addMarkdown(file string) *page {
	address := strings.TrimSuffix(file, ".md") + "/"
	if path.Base(file) == "README.md" {
		address = strings.TrimSuffix(file, "README.md")
	}
	title := file
	if first, _, _ := strings.Cut(e.text(file), "\n"); strings.HasPrefix(first, "# ") {
		title = strings.ReplaceAll(first[2:], "`", "")
	}
	return e.add(&page{Path: address, Kind: "text", Title: title, Parent: e.chapterOf(file), markdown: file})
}

// chapterOf, dosyanın klasöründe durduğu bölümdür; yoksa nil.
func (e *edition) chapterOf(file string) *page {
	for _, c := range e.Chapters {
		if strings.HasPrefix(file, c.Path) {
			return c
		}
	}
	return nil
}

// guideOrder, kılavuzların okunma sırasıdır; burada adı geçmeyenler sona eklenir.
var guideOrder = []string{"docs/bundan-sonra.md", "docs/dizin.md", "docs/ogrenci.md", "docs/ogretmen.md"}

// outline, hangi sayfaların olacağını ve sıralarını belirler.
func outline(s *site, given *handout.Package) *edition {
	e := &edition{site: s, given: given, byPath: map[string]*page{}, editors: map[string]*editorView{}, pictures: map[string][]byte{}}
	home := e.addMarkdown("README.md")
	for _, l := range s.Course(s.homework) {
		chapter := e.addMarkdown(l.Game.Dir + "/README.md")
		chapter.lesson = l
		if s.Read(chapter.markdown) == nil { // öğretmenin eklediği dersin bölümü olmayabilir
			chapter.Title = l.Name
		}
		e.Chapters = append(e.Chapters, chapter)
		if notes := l.Game.Dir + "/OGRENILENLER.md"; s.Read(notes) != nil {
			chapter.Notes = e.addMarkdown(notes)
		}
		e.addTasks(chapter)
	}
	guides, _ := fs.Glob(os.DirFS(s.Root), "docs/*.md")
	for _, file := range slices.Concat(guideOrder, guides) {
		if slices.Contains(guides, file) && !slices.Contains(e.Guides, e.addMarkdown(file)) {
			e.Guides = append(e.Guides, e.addMarkdown(file))
		}
	}
	chain(slices.Concat([]*page{home}, e.Chapters, e.Guides))
	var tasks []*page
	for _, t := range e.Tasks {
		tasks = append(tasks, t.Page)
	}
	chain(tasks)
	for _, c := range e.Chapters {
		if c.Notes != nil {
			c.Notes.Prev, c.Notes.Next = c, c.Next
		}
	}
	e.add(&page{Path: "icindekiler/", Kind: "contents", Title: "İçindekiler"})
	e.add(&page{Path: "ilerleme/", Kind: "progress", Title: "İlerleme"})
	e.add(&page{Path: "ara/", Kind: "search", Title: "Kitapta ara"})
	return e
}

// chain, sayfaları önceki ve sonraki bağlantılarıyla birbirine bağlar.
func chain(pages []*page) {
	for i := 1; i < len(pages); i++ {
		pages[i-1].Next, pages[i].Prev = pages[i], pages[i-1]
	}
}

// fill, sayfaların gövdelerini yazar. Bağlantılar yeni sayfalar doğurur; sıra onlara da gelir.
func (e *edition) fill() (err error) {
	for _, chapter := range e.Chapters {
		e.addEditors(chapter)
	}
	for _, t := range e.Tasks {
		err = errors.Join(err, e.fillTask(t))
	}
	for i := 0; i < len(e.pages); i++ { //nolint:intrange // dilim döngünün içinde uzar
		if p := e.pages[i]; p.markdown != "" {
			err = errors.Join(err, e.fillText(p))
		}
	}
	return err
}

// render, sayfaları ve yanlarındaki dosyaları, sitedeki yollarıyla verir.
func (e *edition) render() (map[string][]byte, error) {
	out, errs := make([]bytes.Buffer, len(e.pages)), make([]error, len(e.pages))
	parallel.Each(context.Background(), len(e.pages), func(i int) {
		errs[i] = templates.ExecuteTemplate(&out[i], e.pages[i].Kind, struct {
			*page
			Page *page
			Book *edition
		}{e.pages[i], e.pages[i], e})
	})
	files := maps.Clone(e.pictures)
	for i, p := range e.pages {
		files[p.Path+"index.html"] = out[i].Bytes()
	}
	icon, iconErr := templateFiles.ReadFile("templates/simge.svg")
	index, indexErr := e.searchIndex()
	files["simge.svg"], files["ara/dizin.json"] = icon, index
	files[".nojekyll"] = nil // GitHub Pages bir daldan yayımlarken dosyaları olduğu gibi bıraksın
	return files, errors.Join(append(errs, iconErr, indexErr)...)
}

// writePages, okunacak her şeyi yazar.
func writePages(s *site) error {
	given, err := handout.ForStudents(context.Background(), s.Catalog)
	if err != nil {
		return err
	}
	e := outline(s, given)
	if err := errors.Join(e.fill(), e.drawCharts(), e.addLicences()); err != nil {
		return err
	}
	files, err := e.render()
	if err != nil {
		return err
	}
	for name, data := range files {
		if err := s.write(name, data); err != nil {
			return err
		}
	}
	return s.retire(files)
}

// snippet, bir sayfanın içine girecek küçük bir şablonu doldurur.
func snippet(name string, data any) string {
	var out strings.Builder
	if err := templates.ExecuteTemplate(&out, name, data); err != nil {
		panic(fmt.Sprint("şablon bozuk: ", err))
	}
	return out.String()
}
