package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var word = regexp.MustCompile(`\pL+|\d+`)

// words, yazıyı küçük harfli, Türkçe harfsiz sözcüklere böler: "IŞIK_Ödev1" → isik, odev, 1.
func words(text string) []string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == 'ı':
			return 'i'
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return word.FindAllString(strings.ReplaceAll(plain, "odev", " odev "), -1)
}

// join, sözcükleri bitiştirir; ama "10_1", "101" olmasın diye sayıları ayrı tutar.
func join(parts []string) string {
	var key strings.Builder
	for _, part := range parts {
		if key.WriteString(part); part[0] <= '9' {
			key.WriteByte(' ')
		}
	}
	return strings.TrimSpace(key.String())
}

// index, bitişik yazılmış adlardan ve numaralardan listedeki sıralara gider.
type index struct{ names, numbers map[string][]int }

func newIndex(people []person) index {
	x := index{map[string][]int{}, map[string][]int{}}
	for i, p := range people {
		for turn := range p.words { // soyadı başta da olabilir, sonda da
			key := join(slices.Concat(p.words[turn:], p.words[:turn]))
			x.names[key] = append(x.names[key], i)
		}
		key := join(words(p.number))
		x.numbers[key] = append(x.numbers[key], i)
	}
	return x
}

// lookUp, ardışık sözcükleri bitiştirip keys'te arar. Daha uzun bir eşleşmenin içinde
// kalanlar sayılmaz. Eşleşme, sözcüklerin hepsi değilse en az shortest harf olmalıdır.
func lookUp(keys map[string][]int, parts []string, shortest int) []int {
	var found []int
	covered := 0
	for start := range parts {
		for end := min(len(parts), start+12); end > max(start, covered); end-- {
			key := join(parts[start:end])
			if len(keys[key]) > 0 && (len(key) >= shortest || end-start == len(parts)) {
				found, covered = append(found, keys[key]...), end
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// resembles, teslimin adında kişinin iki sözcüğünün geçtiğini ya da başka hiçbir şey geçmediğini söyler.
func (p person) resembles(parts []string) bool {
	shared := 0
	for _, w := range p.words {
		if slices.Contains(parts, w) {
			shared++
		}
	}
	return shared >= min(2, max(1, len(parts)))
}
