package splice

import (
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// spec, tek bir paketin import edilişidir.
type spec struct{ alias, path string }

var (
	specText = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|\bimport\b|(?:(\.|` + word + `)[ \t]*)?["` + "`" + `]([^\s"` + "`" + `]+)["` + "`" + `]?[ \t]*;?`)
	pathName = regexp.MustCompile(`(?:go-)?([^/]+?)(?:[./]v\d+)?$`)
)

func (s spec) String() string { return strings.TrimSpace(s.alias + ` "` + s.path + `"`) }

// name, paketin kodda anıldığı addır: math/rand/v2 için rand.
func (s spec) name() string {
	if m := pathName.FindStringSubmatch(s.path); s.alias == "" && m != nil {
		return m[1]
	}
	return s.alias
}

// neededBy, blocks'un bu import olmadan derlenemeyeceğini tahmin eder. known, adları başka
// yerden geldiği bilinen bloklardır.
func (s spec) neededBy(blocks, known []*block) bool {
	if s.alias != "." {
		return !token.IsIdentifier(s.name()) || used(blocks, s.name()+".")
	}
	foreign := func(name string) bool {
		return token.IsExported(name) && !used(known, name) && find(blocks, code, strings.TrimSuffix(name, ".")) < 0
	}
	return slices.ContainsFunc(blocks, func(b *block) bool { return slices.ContainsFunc(b.uses, foreign) })
}

// prune, b'den keep'in istemediği paketleri siler ve kalanları verir.
func prune(b *block, keep func(spec) bool) (kept []spec) {
	whole := b.text
	for _, at := range slices.Backward(specText.FindAllStringSubmatchIndex(b.text, -1)) {
		if at[4] < 0 {
			continue
		}
		s := spec{path: b.text[at[4]:at[5]]}
		if at[2] >= 0 {
			s.alias = b.text[at[2]:at[3]]
		}
		if keep(s) {
			kept = slices.Insert(kept, 0, s)
			continue
		}
		before, after := b.text[:at[0]], b.text[at[1]:]
		line, rest, _ := strings.Cut(after, "\n")
		if top := strings.TrimRight(before, " \t"); strings.HasSuffix(top, "\n") && (strings.TrimSpace(line) == "" || isComment(line)) {
			before, after = top, rest
		}
		b.text = before + after
	}
	if b.text != whole {
		b.text = strayBlank.ReplaceAllString(b.text, "$1$2$3")
	}
	return kept
}

var strayBlank = regexp.MustCompile(`(\(\r?\n)[\r\n]+|(?:\r?\n)+(\r?\n\))|(\n\r?\n)[\r\n]+`)

// specs, blocks'taki import'lardan keep'in istediklerini verir; blokları değiştirmez.
func specs(blocks []*block, keep func(spec) bool) (found []spec) {
	for _, b := range blocks {
		if b.kind == imports {
			found = append(found, prune(&block{text: b.text}, keep)...)
		}
	}
	return found
}

// importText, paketleri tek bir import bildirimi olarak yazar.
func importText(list []spec, eol string) string {
	if len(list) == 1 {
		return "import " + list[0].String()
	}
	text := "import (" + eol
	for i, s := range list {
		if i > 0 && strings.Contains(s.path, ".") != strings.Contains(list[i-1].path, ".") {
			text += eol
		}
		text += "\t" + s.String() + eol
	}
	return text + ")"
}

// mendImports, artık kullanılmayan import'ları siler, start'ın gereksindiklerini geri getirir.
func mendImports(blocks, start []*block, eol string) []*block {
	// Bozuk bir alıştırmanın imzası silinmiş olabilir; onarılınca import'u yine gerekecek.
	broken := slices.ContainsFunc(blocks, func(b *block) bool { return b.broken && declares(start, b) })
	original := specs(start, func(s spec) bool { return broken || s.alias == "_" || s.neededBy(blocks, nil) })
	students := filter(blocks, func(b *block) bool {
		return !slices.ContainsFunc(start, func(s *block) bool { return s.text == b.text })
	})
	var have, missing []spec
	blocks = filter(blocks, func(b *block) bool {
		if b.kind != imports {
			return true
		}
		kept := prune(b, func(s spec) bool {
			return s.alias == "_" || slices.Contains(original, s) || s.neededBy(students, start)
		})
		have = append(have, kept...)
		if b.broken {
			missing = append(missing, kept...)
		}
		return len(kept) > 0 && !b.broken
	})
	for _, s := range original {
		if !slices.ContainsFunc(have, func(h spec) bool { return h == s || h.name() == s.name() && s.alias != "_" }) {
			missing = append(missing, s)
		}
	}
	if len(missing) == 0 {
		return blocks
	}
	return slices.Insert(blocks, headerEnd(blocks), &block{kind: imports, gap: eol + eol, text: importText(missing, eol)})
}

// headerEnd, package satırının ve onu izleyen import'ların bittiği yerdir.
func headerEnd(blocks []*block) (end int) {
	for i, b := range blocks {
		if b.kind == clause || b.kind == imports {
			end = i + 1
		} else if b.kind != note {
			break
		}
	}
	return end
}
