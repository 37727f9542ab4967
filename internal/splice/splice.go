// Package splice, bir alıştırma dosyasındaki tek bir alıştırmayı ötekilerden ayırır.
// Alıştırmalar işlevin adıyla, metotsa "Tür.Metot" diye anılır.
package splice

import (
	"bytes"
	"slices"
	"strings"
)

// Reset, name alıştırması start'taki hâline dönmüş olarak current'ı verir. Yalnızca o
// alıştırmanın kullandığı yardımcılar ile kullanılmayan import'lar gider; start'ın eksilen
// bildirimleri geri gelir; gerisi, bozuk olsa da, kalır. Kurtarılacak bir şey yoksa sonuç
// start'tır. UTF-16 bir dosya, Go okuyabilsin diye UTF-8 olur.
func Reset(current, start []byte, name string) []byte {
	text := decode(current, "")
	eol := lineEnding(text)
	origin := splitStart(decode(start, eol))
	blocks, tail := split(text, origin)
	if !slices.ContainsFunc(blocks, func(b *block) bool { return b.kind == heading || b.kind == code && b.names != nil }) {
		return bytes.Clone(start)
	}
	attribute(blocks, origin)
	blocks = replace(blocks, origin, name)
	blocks = restoreMissing(blocks, origin, eol)
	blocks = mendImports(blocks, origin, eol)

	result := append(render(blocks, eol), tail...)
	if bytes.HasPrefix(current, []byte(bom)) {
		return append([]byte(bom), result...)
	}
	return result
}

// helpers, start'ın bildirmediği bildirimleri verir.
func helpers(blocks, start []*block) []*block {
	return filter(blocks, func(b *block) bool { return b.kind == code && !declares(start, b) })
}

// discarded, name alıştırmasıyla birlikte gidecek blokları verir.
func discarded(blocks, start []*block, name string) []*block {
	extra := helpers(blocks, start)
	own := filter(blocks, func(b *block) bool { return slices.Contains(b.names, name) })
	bare := func(name string) string { return name[strings.Index(name, ".")+1:] }
	gone := find(blocks, code, name) < 0

	// Adı ya da alıcısı değişmiş işlev ile bozuk bir gövdenin döküntüsü, yardımcı gibi görünür.
	suspects := slices.Clone(own)
	for i, b := range blocks {
		if !slices.Contains(extra, b) || b.names == nil {
			continue
		}
		follows := i > 0 && slices.Contains(suspects, blocks[i-1])
		renamed := gone && (bare(b.names[0]) == bare(name) || follows && blocks[i-1].kind == heading)
		debris := follows && b.broken && (blocks[i-1].broken || blocks[i-1].kind == heading || valueLine.MatchString(b.text))
		if renamed || debris {
			suspects = append(suspects, b)
		}
	}
	reached := reach(suspects, extra)
	others := filter(blocks, func(b *block) bool { return !slices.Contains(own, b) && !slices.Contains(reached, b) })
	shared := reach(others, extra)
	return append(own, filter(reached, func(b *block) bool { return !slices.Contains(shared, b) })...)
}

// replace, alıştırmanın ilk bloğunun yerine start'takini koyar; ondan kalan öbür blokları atar.
// Hiçbir alıştırmanın olmayan döküntüyü ve start'ın bozulmuş hazır bildirimlerini de atar.
func replace(blocks, start []*block, name string) (result []*block) {
	old := discarded(blocks, start, name)
	fresh := filter(start, func(b *block) bool { return slices.Contains(b.names, name) })
	for _, b := range blocks {
		switch {
		case slices.Contains(b.names, name) && len(fresh) > 0:
			first := *fresh[0]
			first.gap = strings.TrimRight(b.gap, " \t")
			result = append(append(result, &first), fresh[1:]...)
			fresh = nil
		case slices.Contains(old, b):
		case b.broken && b.kind == code && (b.names == nil || declares(start, b) && find(start, heading, b.names[0]) < 0):
		case b.kind == clause && (find(start, clause, b.names[0]) < 0 || len(filter(result, func(r *block) bool { return r.kind != note })) > 0):
		default:
			result = append(result, b)
		}
	}
	return result
}

// restoreMissing, start'ın eksik her bildirimini start'ta izlediği bloğun ardına ekler.
func restoreMissing(blocks, start []*block, eol string) []*block {
	at := 0
	for _, s := range start {
		if len(s.names) == 0 {
			continue
		}
		if i := find(blocks, s.kind, s.names[0]); i >= 0 {
			at = i + 1
			for at < len(blocks) && blocks[at].is(s.kind, s.names[0]) {
				at++
			}
			continue
		}
		if s.kind == heading && declares(blocks, s) {
			continue
		}
		at = max(at, headerEnd(blocks))
		if s.kind == clause {
			at = 0
		}
		if at < len(blocks) && !blankLine.MatchString(blocks[at].gap) {
			blocks[at].gap = eol + eol
		}
		blocks = slices.Insert(blocks, at, s)
		at++
	}
	return blocks
}
