package sheet

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/say"
)

const (
	around    = 3    // bir değişikliğin iki yanında gösterilen satırlar
	mostLines = 2000 // bir öğrencinin ya da oyunun bütün dosyalarından gösterilen satırlar
	mostWidth = 300
)

// lineKind, bir fark satırının türü ve sayfadaki CSS sınıfıdır.
type lineKind string

const (
	kept    lineKind = "kept"
	added   lineKind = "added"
	removed lineKind = "removed"
	gap     lineKind = "gap" // gösterilmeyen, değişmemiş satırlar
)

type line struct {
	Kind lineKind
	Text string
}

// fileDiff, bir dosyanın sayfada gösterilecek farkıdır.
type fileDiff struct {
	File           string
	Added, Removed int
	Lines          []line
	Cut            int // sığmayan satırların sayısı
}

// diffs, dosyaların farklarıdır. Silinen satırlar öğretmenin kopyasından gelir ve onun çözümünü
// ele verebilir; withRemoved değilse yalnızca sayılırlar.
func diffs(changes []grade.Change, withRemoved bool) (all []fileDiff) {
	room := mostLines
	for i, change := range changes {
		d := fileDiff{File: change.File}
		lines := compare(split(change.Before), split(change.After))
		for _, l := range lines {
			switch l.Kind {
			case added:
				d.Added++
			case removed:
				d.Removed++
			}
		}
		if d.Added+d.Removed == 0 {
			continue
		}
		if lines = fold(lines); !withRemoved {
			lines = slices.DeleteFunc(lines, func(l line) bool { return l.Kind == removed })
		}
		// Dev bir dosya, ardından gelenlerin yerini tüketmesin.
		shown := min(len(lines), room/min(len(changes)-i, 2))
		d.Lines, d.Cut = lines[:shown], len(lines)-shown
		room -= shown
		all = append(all, d)
	}
	return all
}

func split(text string) (lines []string) {
	for l := range strings.Lines(say.Text(strings.TrimPrefix(text, "\uFEFF"))) {
		lines = append(lines, strings.TrimSuffix(l, "\n"))
	}
	return lines
}

// compare, iki dosyanın bütün satırlarını türleriyle sıralar. lcs hızını, yüz farktan sonra
// aramayı bırakmasına borçludur; o hak boşa gitmesin diye yalnızca iki yanda da geçen satırları görür.
func compare(before, after []string) (lines []line) {
	a, aAt := shared(before, after)
	b, bAt := shared(after, before)
	x, y := 0, 0 // before ile after'da sıradaki satırlar
	changeUpTo := func(xEnd, yEnd int) {
		for ; x < xEnd; x++ {
			lines = append(lines, line{removed, before[x]})
		}
		for ; y < yEnd; y++ {
			lines = append(lines, line{added, after[y]})
		}
	}
	i, j := 0, 0 // a ile b'de sıradaki satırlar
	for _, d := range append(lcs.DiffLines(a, b), lcs.Diff{Start: len(a)}) {
		for ; i < d.Start; i, j = i+1, j+1 {
			changeUpTo(aAt[i], bAt[j])
			lines = append(lines, line{kept, a[i]})
			x, y = x+1, y+1
		}
		i, j = d.End, d.ReplEnd
	}
	changeUpTo(len(before), len(after))
	return lines
}

// shared, lines'ın other'da da geçen satırları ve onların yerleridir.
func shared(lines, other []string) (found []string, at []int) {
	inOther := make(map[string]bool, len(other))
	for _, l := range other {
		inOther[l] = true
	}
	for i, l := range lines {
		if inOther[l] {
			found, at = append(found, l), append(at, i)
		}
	}
	return found, at
}

// fold, değişikliklerden uzak satırların yerine birer boşluk işareti koyar.
func fold(lines []line) (near []line) {
	for i, l := range lines {
		window := lines[max(0, i-around):min(len(lines), i+around+1)]
		if slices.ContainsFunc(window, func(l line) bool { return l.Kind != kept }) {
			near = append(near, line{l.Kind, say.Clip(l.Text, mostWidth)})
		} else if len(near) == 0 || near[len(near)-1].Kind != gap {
			near = append(near, line{Kind: gap})
		}
	}
	return near
}
