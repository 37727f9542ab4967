package main

import (
	"go/doc/comment"
	"html"
	"html/template"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/source"
)

// taskView, bir görevin sayfalarda görünen yüzüdür.
type taskView struct {
	*catalog.Task
	Page         *page
	Homework     bool
	NeedsMachine string
	Folded       []template.HTML // ipuçları
	Source       *page           // başlangıç kodu; JavaScript'i olmayan okur için
}

// File, öğrencinin dosyasıdır; depo köküne göre.
func (t *taskView) File() string { return path.Join(t.Dir, t.Files[0]) }

// Caption, görevin başlığından önce gelen addır: "Talim 3 (hatayı bul)".
func (t *taskView) Caption() string {
	if caption, _, ok := strings.Cut(strings.SplitN(t.Text, "\n", 2)[0], ": "); ok {
		return caption
	}
	return t.Name()
}

// HiddenTest, görevin testinin öğrenciye verilmediğini söyler; o zaman başka bir bilgisayar da işe yaramaz.
func (t *taskView) HiddenTest() bool { return t.NeedsMachine != needsMachine[t.ID] }

// TasksOf, bir bölümün görevleridir.
func (e *edition) TasksOf(chapter *page) []*taskView {
	return slices.DeleteFunc(slices.Clone(e.Tasks), func(t *taskView) bool { return t.Page.Parent != chapter })
}

func (e *edition) addTasks(chapter *page) {
	for _, task := range chapter.lesson.Tasks() {
		t := &taskView{Task: task, Homework: slices.Contains(e.homework, task), NeedsMachine: whyNotHere(e.given, task)}
		t.Page = e.add(&page{Path: "gorev/" + task.ID + "/", Kind: "task", Title: task.Title, Parent: chapter, Data: t})
		e.Tasks = append(e.Tasks, t)
	}
}

func (e *edition) fillTask(t *taskView) error {
	t.Source = e.addSource(t.File())
	_, text, _ := strings.Cut(t.Text, "\n")
	t.Page.Body = commentHTML(text, source.Funcs([]byte(e.text(t.File()))))
	for _, hint := range t.Hints {
		folded, err := e.parse(t.Page, path.Join(t.Dir, catalog.HintsFile), hint).html()
		if err != nil {
			return err
		}
		t.Folded = append(t.Folded, folded)
	}
	return nil
}

var quoteOrWord = regexp.MustCompile(`&#34;.*?&#34;|[\pL\pN_]+`)

// commentHTML, bir Go yorumunu paragraflara, listelere ve örneklere ayırır; names'teki adları ve tırnak içindekileri kod gibi dizer.
func commentHTML(text string, names []string) template.HTML {
	var out strings.Builder
	// Yorum okuyucusu `` ile '' işaretlerini süslü tırnağa çevirir; görevde ise ne yazıyorsa o kalmalı.
	const apart = "\u2060"
	text = strings.NewReplacer("`", "`"+apart, "'", "'"+apart).Replace(text)
	prose := func(parts []comment.Text) string {
		plain := new(comment.Printer{TextWidth: -1}).Text(&comment.Doc{Content: []comment.Block{&comment.Paragraph{Text: parts}}})
		return quoteOrWord.ReplaceAllStringFunc(html.EscapeString(strings.TrimSpace(string(plain))), func(word string) string {
			if strings.HasPrefix(word, "&#34;") { // beklenen çıktının her boşluğu seçilebilsin
				return "<samp>" + word + "</samp>"
			}
			if slices.ContainsFunc(names, func(name string) bool { return name == word || strings.HasSuffix(name, "."+word) }) {
				return "<code>" + word + "</code>"
			}
			return word
		})
	}
	var write func([]comment.Block)
	write = func(blocks []comment.Block) {
		for _, block := range blocks {
			switch block := block.(type) {
			case *comment.Paragraph:
				out.WriteString("<p>" + prose(block.Text) + "</p>")
			case *comment.Heading:
				out.WriteString("<p>" + prose(block.Text) + "</p>")
			case *comment.Code:
				out.WriteString(codeBlock("text", block.Text))
			case *comment.List:
				tag := "ol"
				if block.Items[0].Number == "" {
					tag = "ul"
				}
				out.WriteString("<" + tag + ">")
				for _, item := range block.Items {
					out.WriteString("<li>")
					write(item.Content)
					out.WriteString("</li>")
				}
				out.WriteString("</" + tag + ">")
			}
		}
	}
	write(new(comment.Parser).Parse(text).Content)
	return template.HTML(strings.ReplaceAll(out.String(), apart, ""))
}
