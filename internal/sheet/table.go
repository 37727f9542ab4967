// Package sheet, karneleri tabloya, CSV'ye, JSON'a ve HTML'e döker. Bütün
// karnelerde aynı dersler aynı sırayla bulunur; en az bir karne vardır.
package sheet

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/say"
)

var signs = map[grade.Problem]string{grade.Missing: "-", grade.Ambiguous: "?", grade.Unreadable: "A", grade.NoBuild: "D"}

// Table, puan tablosunu ve altına öğretmenin bakması gerekenleri yazar.
func Table(out io.Writer, results grade.Results) {
	cards := results.Cards
	rows := [][]string{{"öğrenci"}}
	for _, mark := range cards[0].Marks {
		title := mark.Title()
		if len(cards[0].Marks) > 3 {
			title, _, _ = strings.Cut(mark.Lesson, "-")
			title = string([]rune(title)[:min(3, utf8.RuneCountInString(title))]) + mark.Part
		}
		rows[0] = append(rows[0], title)
	}
	rows[0] = append(rows[0], "puan")
	for _, card := range cards {
		row := []string{say.Clip(say.Line(card.Student), 30)}
		if card.Late {
			row[0] = say.Clip(row[0], 24) + " (geç)"
		}
		for _, mark := range card.Marks {
			cell := signs[mark.Problem]
			if cell == "" {
				cell = strconv.Itoa(mark.Score())
			}
			if mark.Broken != "" {
				cell += "!"
			}
			row = append(row, cell)
		}
		rows = append(rows, append(row, percent(card)))
	}
	align(out, rows)

	if notes := remarks(cards); notes != "" {
		fmt.Fprint(out, "\n- eksik   ? iki aday   A açılamadı   D derlenmedi   ! dersin testleri bozulmuş\n"+say.Text(notes))
	}
	list(out, "Sahipsiz dosyalar (kimseye bağlanamadı, puanlanmadı):", results.Unowned)
	var similar []string
	for _, g := range groups(cards) {
		similar = append(similar, g.Task+": "+few(g.Students))
	}
	list(out, "Benzer yanıtlar (ipucudur, kanıt değil; -html yan yana gösterir):", similar)
	if results.Generated {
		fmt.Fprintf(out, "\nÜretilmiş girdiler de kullanıldı; aynıları için: -tohum %d\n", results.Seed)
	} else {
		fmt.Fprintln(out, "\nYalnızca görünen testler kullanıldı.")
	}
}

// list, başlığın altına ilk on ögeyi yazar.
func list(out io.Writer, title string, items []string) {
	if len(items) == 0 {
		return
	}
	fmt.Fprintf(out, "\n%s\n", title)
	shown := min(len(items), 10)
	for _, item := range items[:shown] {
		fmt.Fprintf(out, "  %s\n", say.Line(item))
	}
	if shown < len(items) {
		fmt.Fprintf(out, "  … ve %d tane daha; hepsi -html ve -json çıktılarında\n", len(items)-shown)
	}
}

// align, ilk sütunu sola, öbürlerini sağa yaslar.
func align(out io.Writer, rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	space := 2
	if len(widths) > 10 {
		space = 1
	}
	for _, row := range rows {
		fmt.Fprintf(out, "%-*s", widths[0], row[0])
		for i, cell := range row[1:] {
			fmt.Fprintf(out, "%*s", widths[i+1]+space, cell)
		}
		fmt.Fprintln(out)
	}
}

// remarks, öğrenci öğrenci uyarılardır. Aynı uyarıyı alan dersler birlikte anılır.
func remarks(cards []grade.Card) string {
	var text strings.Builder
	for _, card := range cards {
		var order []string
		lessons := map[string][]string{}
		for _, mark := range card.Marks {
			if len(card.Notes) > 0 && strings.HasSuffix(mark.Detail, grade.NoFiles) {
				continue // nedenini not söylüyor
			}
			for _, warning := range warnings(mark) {
				if lessons[warning] == nil {
					order = append(order, warning)
				}
				lessons[warning] = append(lessons[warning], mark.Title())
			}
		}
		if len(order)+len(card.Notes) > 0 {
			fmt.Fprintf(&text, "\n%s\n", say.Line(card.Student))
		}
		for _, note := range card.Notes {
			if !strings.Contains(strings.Join(order, "\n"), note) {
				fmt.Fprintf(&text, "  %s\n", note)
			}
		}
		for _, warning := range order {
			fmt.Fprintf(&text, "  %s: %s\n", strings.Join(lessons[warning], ", "),
				strings.ReplaceAll(say.Head(warning, 3), "\n", "\n    "))
		}
	}
	return text.String()
}

// warnings, bir dersin alıştırmaları dışında söylenecek her şeydir.
func warnings(mark grade.Mark) []string {
	var texts []string
	if mark.Problem != "" {
		texts = append(texts, fmt.Sprintf("%s: %s", mark.Problem, mark.Detail))
	}
	if mark.Broken != "" {
		texts = append(texts, "dersin kendi testleri bozulmuş: "+mark.Broken)
	}
	if mark.Note != "" {
		texts = append(texts, mark.Note)
	}
	return texts
}

func anyLate(cards []grade.Card) bool {
	return slices.ContainsFunc(cards, func(c grade.Card) bool { return c.Late })
}

// percent, yüz üzerinden puandır: "66,7".
func percent(card grade.Card) string { return average([]grade.Card{card}) }

// average, yüz üzerinden ortalamadır; teslim etmeyenler de sayılır.
func average(cards []grade.Card) string {
	score, most := 0, 0
	for _, card := range cards {
		s, m := card.Score()
		score, most = score+s, most+m
	}
	tenths := (2000*score + most) / (2 * most) // yarımlar yukarı yuvarlanır
	return fmt.Sprintf("%d,%d", tenths/10, tenths%10)
}

// few, uzun bir listenin ilk birkaç adıdır.
func few(names []string) string {
	const most = 4
	if len(names) > most {
		return fmt.Sprintf("%s ve %d kişi daha", strings.Join(names[:most-1], ", "), len(names)-most+1)
	}
	return strings.Join(names, ", ")
}
