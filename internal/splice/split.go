package splice

import (
	"go/token"
	"regexp"
	"slices"
	"strings"
)

const (
	space = " \t\r\n"
	word  = `[\pL_][\pL\pN_]*`
	// maxJoin, bir yorumun ya da yazının içinde kalabilecek kesiklerin sınırıdır.
	maxJoin = 50
)

var (
	headingLine = regexp.MustCompile(`^\s*//\s*Al\S{3,6}rma (\d+)\s*([(:.]|$)`)
	importLine  = regexp.MustCompile(`^import\s*(\(|(\S+\s+)?")`)
	funcLine    = regexp.MustCompile(`^\s*(?i:func|function|fun|fn|def)\b\s*(?:\((?:` + word + `\b)??[\s*]*(` + word + `)(?:\[.*?\])?\s*\)\s*)?(` + word + `)\s*[(\[{]`)
	valueLine   = regexp.MustCompile(`^(?:type|var|const)\s+(` + word + `)`)
	mention     = regexp.MustCompile(`"[^"\n]*"|//.*|\.?` + word)
)

// declared, line bir bildirimin ilk satırına benziyorsa bildirilen adı verir.
func declared(line string) string {
	if m := funcLine.FindStringSubmatch(line); m != nil && !token.IsKeyword(m[2]) {
		return strings.TrimPrefix(m[1]+"."+m[2], ".")
	}
	if m := valueLine.FindStringSubmatch(line); m != nil {
		return m[1]
	}
	return ""
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "//") }

// piece, iki kesik arasındaki satırlardır. anchor, başlangıç dosyasından tanınan başlık ya da addır.
type piece struct{ text, anchor string }

// cut, dosyayı yeni bir bildirimin başlıyor göründüğü her satırdan keser.
func cut(text string, start []*block) []piece {
	lines := slices.Collect(strings.Lines(text))
	var pieces []piece
	from, anchor := 0, ""
	cutAt := func(i int, next string) {
		pieces = append(pieces, piece{strings.Join(lines[from:i], ""), anchor})
		from, anchor = i, next
	}
	for i := 0; i < len(lines); i++ {
		line, name := lines[i], declared(lines[i])
		known := find(start, code, name) >= 0
		switch m := headingLine.FindStringSubmatch(line); {
		case m != nil:
			cutAt(i, "//"+m[1])
			for i+1 < len(lines) && isComment(lines[i+1]) && !headingLine.MatchString(lines[i+1]) {
				i++
			}
			cutAt(i+1, "")
		case packageLine.MatchString(line):
			cutAt(i, "")
			cutAt(i+1, "")
		case known, importLine.MatchString(line), name != "" && strings.HasPrefix(line, "func"):
			top := i
			for top > from && strings.HasPrefix(lines[top-1], "//") {
				top--
			}
			if !known {
				name = ""
			}
			cutAt(top, name)
		}
	}
	cutAt(len(lines), "")
	return pieces
}

// split, ayrıştırılamayan bir dosyayı bile bloklara ayırır; tail, sondaki boşluktur.
func split(text string, start []*block) (blocks []*block, tail string) {
	for pieces := cut(text, start); len(pieces) > 0; {
		found, count := join(pieces, text)
		if count == 0 {
			found, count = salvage(pieces[0].text), 1
		}
		for _, b := range found {
			body := strings.TrimLeft(b.text, space)
			tail += b.text[:len(b.text)-len(body)]
			if body == "" {
				continue
			}
			b.gap, b.text = tail, strings.TrimRight(body, space)
			tail = body[len(b.text):]
			if strings.HasPrefix(pieces[0].anchor, "//") {
				b.kind = heading
			}
			blocks = append(blocks, b)
		}
		pieces = pieces[count:]
	}
	return blocks, tail
}

// join, baştan başlayarak birlikte geçerli Go olan en az sayıda parçayı ayrıştırır.
func join(pieces []piece, file string) (blocks []*block, count int) {
	text := ""
	for i, p := range pieces[:min(len(pieces), maxJoin)] {
		text += p.text
		blocks, ok := parse(text)
		if !ok {
			continue
		}
		// Kapanmamış bir /* ya da ` sonraki alıştırmada kapanıp onu yutmuş olabilir.
		for _, inner := range pieces[1 : i+1] {
			mark := strings.TrimSpace(inner.text)
			swallows := func(b *block) bool { return b.kind == code && strings.Contains(b.text, mark) }
			if inner.anchor != "" && slices.ContainsFunc(blocks, swallows) && !repeats(file, inner.anchor) {
				return nil, 0
			}
		}
		return blocks, i + 1
	}
	return nil, 0
}

// repeats, bir başlığın ya da bildirimin dosyada birden çok kez geçip geçmediğini söyler.
func repeats(file, anchor string) bool {
	count := 0
	for line := range strings.Lines(file) {
		if m := headingLine.FindStringSubmatch(line); m != nil && "//"+m[1] == anchor || declared(line) == anchor {
			count++
		}
	}
	return count > 1
}

var blankLine = regexp.MustCompile(`\n[ \t\r]*\n`)

// salvage, bozuk bir parçanın başındaki ve sonundaki sağlam paragrafları ayırır.
func salvage(text string) []*block {
	var before, after []*block
	from, to := 0, len(text)
	breaks := blankLine.FindAllStringIndex(text, maxJoin)
	for _, at := range breaks {
		if blocks, ok := parse(text[:at[1]]); ok {
			before, from = blocks, at[1]
		}
	}
	for _, at := range slices.Backward(breaks) {
		if rest := text[at[1]:]; at[1] > from && rest == strings.TrimLeft(rest, space) {
			if blocks, ok := parse(rest); ok {
				after, to = blocks, at[1]
			}
		}
	}
	b := &block{kind: code, text: text[from:to], broken: true}
	for line := range strings.Lines(b.text) {
		if strings.TrimSpace(line) == "" || isComment(line) {
			continue
		}
		if importLine.MatchString(line) {
			b.kind = imports
			return slices.Concat(before, []*block{b}, after)
		}
		if name := declared(line); name != "" {
			b.names = []string{name}
		}
		break
	}
	for _, at := range mention.FindAllStringIndex(b.text, -1) {
		name := b.text[at[0]:at[1]]
		b.uses = append(b.uses, name)
		if strings.HasPrefix(b.text[at[1]:], ".") {
			b.uses = append(b.uses, name+".")
		}
	}
	return slices.Concat(before, []*block{b}, after)
}

// splitStart, başlangıç dosyasını ayırır ve her başlığa altındaki işlevin adını verir.
func splitStart(text string) []*block {
	start, _ := split(text, nil)
	for i, b := range start {
		if b.kind == heading && i+1 < len(start) {
			b.names = start[i+1].names
		}
	}
	return start
}

// attribute, başlıkları ve adı okunamayan bozuk blokları ait oldukları bildirime bağlar.
func attribute(blocks, start []*block) {
	number := func(b *block) string { return headingLine.FindStringSubmatch(b.text)[1] }
	for _, b := range blocks {
		for _, s := range start {
			if b.kind == heading && s.kind == heading && number(b) == number(s) {
				b.names = s.names
			}
		}
	}
	previous := &block{}
	ahead := start // start'ın, tanınan son bloktan sonrası
	for _, b := range blocks {
		if b.broken && b.kind == code && b.names == nil {
			b.names = previous.names
			// Hem başlığı hem func satırı silinmiş bir alıştırmanın gövdesi olabilir.
			next := slices.IndexFunc(ahead, func(s *block) bool { return s.kind == heading })
			if previous.kind != heading && next >= 0 && blankLine.MatchString(b.gap) && !declares(blocks, ahead[next]) &&
				!slices.ContainsFunc(blocks, func(h *block) bool { return h.kind == heading && number(h) == number(ahead[next]) }) {
				b.names = ahead[next].names
			}
		}
		if b.kind == code || b.kind == heading {
			previous = b
		}
		for _, name := range b.names {
			if i := find(start, code, name); i >= 0 {
				ahead = start[i+1:]
			}
		}
	}
}
