package main

import (
	"errors"
	"path"
	"regexp"
	"strings"
)

const endMarker = "<!-- son -->"

// page, bir Markdown dosyasıdır. Satırlar 0'dan sayılır.
type page struct {
	file       string
	lines      []string
	directives []*directive
	goFences   []int // hiçbir yönergenin denetlemediği Go bloklarının satırları
}

// directive, <!-- ad argümanlar … --> biçiminde bir yorumdur.
type directive struct {
	name, dir, indent string
	header            string   // ilk satırın addan sonrası
	args              []string // header'ın sözcükleri
	steps             []string // sonraki satırlar
	program           string   // tuzak için: üstteki Go bloğu

	start                  int
	regionStart, regionEnd int // üretilen satırlar, kapanış yorumuyla birlikte

	output output
	err    error
}

var (
	directivePattern = regexp.MustCompile(`^(\s*)<!--\s*(kod|oturum|resim|tuzak|kurcala|ipucu|iletiler|talimler|kavramlar)(\s.*|)$`)
	inlineTinker     = regexp.MustCompile("(?:^|[^`])<!--\\s*kurcala\\s(.*?)-->")
	fencePattern     = regexp.MustCompile("^([\\s>]*)(```+|~~~+)\\s*([^`\\s]*)[^`]*$")
)

// loadPage, sayfayı okur ve yönergelerini bulur. Kod bloklarının içine bakmaz.
func (b *book) loadPage(file string) *page {
	text, err := b.read(file)
	if err != nil {
		b.report(file, 1, "%v", err)
	}
	p := &page{file: file, lines: strings.Split(text, "\n")}
	var open *directive // kapanış yorumunu bekleyen yönerge
	program := ""       // hemen üstteki Go bloğu
	for i := 0; i < len(p.lines); i++ {
		line, above := p.lines[i], program
		if strings.TrimSpace(line) != "" {
			program = ""
		}
		if m := fencePattern.FindStringSubmatch(line); m != nil {
			end := p.fenceEnd(i, m[2])
			if language := strings.ToLower(m[3]); language == "go" || language == "golang" {
				p.goFences = append(p.goFences, i)
				program = strings.Join(dedent(p.lines[i+1:end]), "\n") + "\n"
			}
			i = end
		} else if m := directivePattern.FindStringSubmatch(line); m != nil {
			open = p.addDirective(i, m[1], m[2], m[3])
			i = open.regionStart - 1
			if open.name == "tuzak" && above != "" {
				open.program, p.goFences = above, p.goFences[:len(p.goFences)-1]
			}
			if open.name == "kurcala" {
				open = nil
			}
		} else if strings.TrimSpace(line) == endMarker {
			if open == nil {
				b.report(file, i+1, "%s hiçbir yönergeyi kapatmıyor; üstteki yönergenin adı doğru mu?", endMarker)
				continue
			}
			open.regionEnd = i + 1
			for len(p.goFences) > 0 && p.goFences[len(p.goFences)-1] > open.start {
				p.goFences = p.goFences[:len(p.goFences)-1]
			}
			open = nil
		} else if m := inlineTinker.FindStringSubmatch(line); m != nil {
			p.addDirective(i, "", "kurcala", m[1]+"-->")
			open = nil
		} else if strings.HasPrefix(line, "#") || strings.Contains(line, "<!--") {
			open = nil // üretilen bölgede başlık ve yorum olmaz; unutulan bir kapanış, yazıyı yutmasın
		}
	}
	return p
}

func (p *page) fenceEnd(start int, marker string) int {
	for i := start + 1; i < len(p.lines); i++ {
		if m := fencePattern.FindStringSubmatch(p.lines[i]); m != nil && m[3] == "" && strings.HasPrefix(m[2], marker) {
			return i
		}
	}
	return len(p.lines)
}

func (p *page) addDirective(start int, indent, name, rest string) *directive {
	d := &directive{name: name, dir: path.Dir(p.file), indent: indent, start: start}
	header, _, closed := strings.Cut(rest, "-->")
	d.header = strings.TrimSpace(header)
	d.args, d.err = splitWords(d.header)
	end := start + 1
	for ; !closed && end < len(p.lines); end++ {
		var step string
		step, _, closed = strings.Cut(strings.TrimPrefix(p.lines[end], indent), "-->")
		if !closed {
			d.steps = append(d.steps, step)
		} else if step = strings.TrimSpace(step); step != "" {
			d.steps = append(d.steps, step)
		}
	}
	if !closed {
		d.err = errors.New("yorum --> ile kapanmıyor")
	}
	d.regionStart, d.regionEnd = end, end
	p.directives = append(p.directives, d)
	return d
}

// region, yönergenin altında durması gereken satırlardır.
func (d *directive) region() []string {
	if d.name == "kurcala" {
		return nil
	}
	lines := strings.Split(d.output.markdown+"\n"+endMarker, "\n")
	for i, line := range lines {
		if line != "" {
			lines[i] = d.indent + line
		}
	}
	return lines
}

var wordPattern = regexp.MustCompile("^(?:'([^']*)'|`([^`]*)`|((?:\"(?:\\\\.|[^\"\\\\])*\"|[^\\s\"])+))(?:\\s+|$)")

// splitWords, satırı sözcüklerine ayırır. Çift tırnak içinde yalnızca \" özeldir;
// böylece Go kodu ve düzenli ifadeler oldukları gibi yazılır.
func splitWords(line string) ([]string, error) {
	var words []string
	unquote := strings.NewReplacer(`\\`, `\\`, `\"`, `"`, `"`, "")
	for line = strings.TrimSpace(line); line != ""; {
		m := wordPattern.FindStringSubmatch(line)
		if m == nil {
			return nil, errors.New("tırnak kapanmıyor: " + line)
		}
		words = append(words, m[1]+m[2]+unquote.Replace(m[3]))
		line = line[len(m[0]):]
	}
	return words, nil
}

// fence, metni içindeki ters tırnaklardan etkilenmeyen bir kod bloğuna koyar.
func fence(language, text string) string {
	marker := "```"
	for strings.Contains(text, marker) {
		marker += "`"
	}
	return marker + language + "\n" + text + "\n" + marker
}
