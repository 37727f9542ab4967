package submission

import (
	"html"
	"regexp"
	"strings"

	"example.com/gogiller/internal/source"
)

// typedText, Moodle'ın metin kutusuna yazılanları koyduğu dosyadır.
const typedText = "onlinetext.html"

var (
	lineBreak = regexp.MustCompile(`(?i)<br\b[^>]*>|</?(p|div|pre|li|h\d)\b[^>]*>`)
	htmlTag   = regexp.MustCompile(`<[a-zA-Z/!][^>]*>`)
	// Kod ilk bildirimle başlar, son kapanan parantezle biter; selam ile imza dışarıda kalır.
	goCode = regexp.MustCompile(`(?ms)^[ \t]*(package \w+|import [("]|func [\w(]|(?:const|var|type) [\w(]).*\}`)
)

// addPasted, sayfaya Go kodu yapıştırılmışsa onu sayfanın yanına bir Go dosyası olarak ekler.
func (t *Tree) addPasted(name string) {
	page, err := t.files[name].read(maxCodeFile)
	if err != nil {
		t.refuse(name, "okunamadı ya da 1 MB'tan büyük")
		return
	}
	text := htmlTag.ReplaceAllString(lineBreak.ReplaceAllString(string(source.Decode(page)), "\n"), "")
	code := strings.TrimSpace(goCode.FindString(strings.ReplaceAll(html.UnescapeString(text), "\u00A0", " ")))
	if code == "" {
		return
	}
	if !strings.HasPrefix(code, "package ") {
		code = "package main\n\n" + code
	}
	t.files[strings.TrimSuffix(name, ".html")+".go"] = inMemory([]byte(code + "\n"))
}
