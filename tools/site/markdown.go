package main

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
)

// Kitap katlanan yanıtları HTML ile yazar; "unsafe" onları geçirir. Okurların yazdığı hiçbir şey buraya uğramaz.
var markdown = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(html.WithUnsafe()))

// heading, sayfanın içindekiler listesine giren bir başlıktır.
type heading struct {
	Level    int
	ID, Text string
}

// document, sayfaya dönüşmekte olan bir Markdown metnidir.
type document struct {
	*edition
	page    *page
	dir     string // göreli bağlantıların başladığı klasör
	source  []byte
	tree    ast.Node
	anchors map[string]bool
}

func (e *edition) parse(p *page, file, content string) *document {
	d := &document{edition: e, page: p, dir: path.Dir(file), source: []byte(content), anchors: map[string]bool{}}
	d.tree = markdown.Parser().Parse(text.NewReader(d.source))
	return d
}

// fillText, Markdown'dan gelen bir sayfanın gövdesini yazar. Başlığı ve sayfa sonundaki bağlantıları şablon koyar.
func (e *edition) fillText(p *page) (err error) {
	d := e.parse(p, p.markdown, e.text(p.markdown))
	if title, ok := d.tree.FirstChild().(*ast.Heading); ok && title.Level == 1 {
		d.tree.RemoveChild(d.tree, title)
	}
	p.Data = d.anchor(p.Title)
	if last, ok := d.tree.LastChild().(*ast.Paragraph); ok && p.lesson != nil && strings.Contains(d.plain(last), "· İçindekiler ·") {
		d.tree.RemoveChild(d.tree, last)
	}
	if p.lesson != nil {
		d.addHooks()
	} else if first := d.tree.FirstChild(); p.Path == "" && first != nil {
		insertAfter(first, snippet("welcome", e))
	}
	p.Body, err = d.html()
	return err
}

var htmlComment = regexp.MustCompile(`(?s)<!--.*?-->\n?`)

func (d *document) html() (template.HTML, error) {
	for _, node := range descendants(d.tree) {
		switch node := node.(type) {
		case *ast.Heading:
			h := heading{node.Level, d.anchor(d.plain(node)), d.plain(node)}
			node.SetAttributeString("id", []byte(h.ID))
			if h.Level <= 3 {
				d.page.Headings = append(d.page.Headings, h)
			}
		case *ast.Link:
			d.relink(node)
		case *ast.Image:
			d.picture(node)
		case *ast.FencedCodeBlock:
			if language := string(node.Language(d.source)); language == "mermaid" {
				replaceNode(node, d.chart(d.lines(node)))
			} else {
				replaceNode(node, codeBlock(cmp.Or(language, "text"), d.lines(node)))
			}
		case *ast.CodeSpan: // "-nesil 100" gibi kısa bir parça satır sonunda bölünmesin
			if code := d.plain(node); len(code) <= 22 && strings.ContainsAny(code, " -") {
				node.SetAttributeString("class", []byte("whole"))
			}
		case *ast.CodeBlock:
			replaceNode(node, codeBlock("text", d.lines(node)))
		case *tables.Table:
			d.table(node)
		}
	}
	var out bytes.Buffer
	err := markdown.Renderer().Render(&out, d.source, d.tree)
	// Boş bir başlık hücresi ekran okuyucuya hiçbir şey söylemez.
	return template.HTML(strings.ReplaceAll(htmlComment.ReplaceAllString(out.String(), ""), "<th></th>", "<td></td>")), err
}

// anchor, başlığa GitHub'ın verdiği adı verir; kitaptaki bağlantılar onlara göre yazılmıştır.
// GitHub Türkçe küçültmez: I "i" olur, İ ise "i" ile ayrı bir nokta (U+0307).
func (d *document) anchor(title string) string {
	base := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.Nd):
			return unicode.ToLower(r)
		}
		return -1
	}, strings.ReplaceAll(title, "İ", "i\u0307"))
	id := base
	for n := 1; d.anchors[id]; n++ {
		id = fmt.Sprint(base, "-", n)
	}
	d.anchors[id] = true
	return id
}

// target, göreli bir bağlantının depoda gösterdiği dosya ile çapasıdır; başka bağlantılar için file boştur.
func (d *document) target(destination []byte) (file, fragment string) {
	u, err := url.Parse(string(destination))
	if err != nil || u.Scheme != "" || u.Host != "" || u.Path == "" {
		return "", ""
	}
	if u.Fragment != "" {
		fragment = "#" + u.Fragment
	}
	return path.Join(d.dir, u.Path), fragment
}

func (d *document) relink(link *ast.Link) {
	file, fragment := d.target(link.Destination)
	if file == "" {
		return
	}
	// Tek başına bir kod bloğunun üstünde duran bağlantı, alıntının geldiği dosyadır.
	line, paragraph := 0, link.Parent()
	if code, ok := paragraph.NextSibling().(*ast.FencedCodeBlock); ok && paragraph.ChildCount() == 1 {
		paragraph.SetAttributeString("class", []byte("file"))
		line = d.lineOf(file, d.lines(code))
	}
	address, ok := d.address(file, line)
	if !ok { // sitede karşılığı yok: yazısı kalır, bağlantısı gider
		for link.HasChildren() {
			paragraph.InsertBefore(paragraph, link, link.FirstChild())
		}
		paragraph.RemoveChild(paragraph, link)
		return
	}
	link.Destination = []byte(d.page.Root() + address + fragment)
	if t := d.taskOf(file); t != nil && d.page.lesson != nil {
		link.SetAttributeString("data-task-link", []byte(t.ID))
		insertAfter(link, snippet("homework", t))
	}
}

var svgSize = regexp.MustCompile(`^<svg [^>]*?width="(\d+)" height="(\d+)"`)

func (d *document) picture(image *ast.Image) {
	file, _ := d.target(image.Destination)
	if file == "" {
		return
	}
	address, ok := d.address(file, 0)
	if !ok {
		replaceNode(image, template.HTMLEscapeString(d.plain(image)))
		return
	}
	image.Destination = []byte(d.page.Root() + address)
	// Boyu baştan bilinen resim, yüklenirken yazıyı yerinden oynatmaz.
	if size := svgSize.FindSubmatch(d.pictures[file]); size != nil {
		image.SetAttributeString("width", size[1])
		image.SetAttributeString("height", size[2])
	}
}

// table, tabloyu dar ekranda kendi içinde kayan bir kutuya koyar. Başlıksız tablo, yan yana dizilmiş resimlerdir.
func (d *document) table(table *tables.Table) {
	class := "scroll"
	if header := table.FirstChild(); d.plain(header) == "" {
		class = "gallery"
	}
	table.Parent().InsertBefore(table.Parent(), table, rawNode(`<div class="`+class+`" tabindex="0">`))
	insertAfter(table, "</div>\n")
}

// plain, düğümün biçimsiz yazısıdır.
func (d *document) plain(node ast.Node) string {
	var out strings.Builder
	for _, child := range descendants(node) {
		if child, ok := child.(*ast.Text); ok {
			out.Write(child.Value(d.source))
		}
	}
	return out.String()
}

func (d *document) lines(block ast.Node) string { return string(block.Lines().Value(d.source)) }

// descendants, düğümü ve altındakileri okunma sırasıyla verir. Liste baştan çıkarıldığı için ağaç gezilirken değişebilir.
func descendants(node ast.Node) []ast.Node {
	nodes := []ast.Node{node}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		nodes = append(nodes, descendants(child)...)
	}
	return nodes
}

// rawNode, sayfaya olduğu gibi yazılacak HTML'dir.
func rawNode(markup string) ast.Node {
	node := ast.NewString([]byte(markup))
	node.SetCode(true)
	return node
}

func insertAfter(node ast.Node, markup string) {
	node.Parent().InsertAfter(node.Parent(), node, rawNode(markup))
}

func replaceNode(node ast.Node, markup string) {
	node.Parent().ReplaceChild(node.Parent(), node, rawNode(markup))
}
