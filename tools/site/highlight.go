package main

import (
	"html"
	"html/template"
	"path"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// tokenClass, chroma'nın onlarca sözcük türünü düzenleyicinin de kullandığı beş renge indirir; sayfalar da küçük kalır.
func tokenClass(t chroma.TokenType) string {
	switch {
	case t.InCategory(chroma.Comment):
		return "com"
	case t.InCategory(chroma.Keyword):
		return "kw"
	case t.InSubCategory(chroma.LiteralString):
		return "str"
	case t.InSubCategory(chroma.LiteralNumber):
		return "num"
	case t == chroma.NameFunction || t == chroma.NameBuiltin || t == chroma.NameTag:
		return "fn"
	}
	return ""
}

// codeBlock, kodu renklendirir. Kaydırılan kutuya klavyeyle de varılabilsin diye tabindex taşır.
func codeBlock(language, code string) string {
	var out strings.Builder
	span := func(class, text string) {
		if text = html.EscapeString(text); class != "" {
			text = `<span class="` + class + `">` + text + `</span>`
		}
		out.WriteString(text)
	}
	var tokens chroma.Iterator
	if language != "text" {
		if lexer := lexers.Get(language); lexer != nil {
			tokens, _ = chroma.Coalesce(lexer).Tokenise(nil, code)
		}
	}
	if tokens != nil {
		out.WriteString(`<pre tabindex="0"><code>`)
		for token := range tokens.Stdlib() {
			span(tokenClass(token.Type), token.Value)
		}
	} else {
		out.WriteString(`<pre class="plain" tabindex="0"><code>`)
		for line := range strings.Lines(code) {
			if strings.HasPrefix(line, "$ ") {
				span("command", line)
			} else {
				span("", line)
			}
		}
	}
	return out.String() + "</code></pre>\n"
}

// Code, dosyanın renklendirilmiş hâlidir.
func (v *sourceView) Code() template.HTML {
	language := strings.TrimPrefix(path.Ext(v.Name), ".")
	if language != "go" && language != "json" && language != "yml" && language != "ts" {
		language = "text"
	}
	return template.HTML(codeBlock(language, v.Text))
}
