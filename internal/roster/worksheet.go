package roster

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/say"
)

// signature, yorumun bize ait bölümünü başlatır. Öğretmenin ondan önce yazdıkları korunur.
const signature = "Otomatik değerlendirme: "

// isWorksheet, listenin Moodle'ın not çizelgesi olduğunu söyler.
func (r *Roster) isWorksheet() bool {
	return r.columns.of(identifier) >= 0 && max(r.columns.of(maximum), r.columns.of(scale), r.columns.of(changeable)) > 0
}

// Fillable, çizelgeye not yazılamayacaksa nedenini verir; puanlamadan önce sorulabilir.
func (r *Roster) Fillable() error {
	switch {
	case !r.isWorksheet():
		return errors.New("-moodle için -liste'ye Moodle'dan indirdiğin not çizelgesini ver; düz bir listeye notları -csv yazar")
	case r.columns.of(scale) >= 0:
		return errors.New("bu ödev Moodle'da ölçekle notlanıyor; not türünü Puan yapıp çizelgeyi yeniden indir")
	}
	for _, p := range r.people {
		if _, _, err := r.top(p); err != nil {
			return err
		}
	}
	return nil
}

// gradeColumn, notun sütunudur. En yüksek not hep onun sağındadır; başlığı ise sürümden sürüme değişir.
func (r *Roster) gradeColumn() int {
	if column := r.columns.of(points); column >= 0 {
		return column
	}
	return r.columns.of(maximum) - 1
}

var decimal = regexp.MustCompile(`^\d{1,5}(?:([.,])\d+)?$`)

// top, kişinin alabileceği en yüksek not ve çizelgenin ondalık ayracıdır.
func (r *Roster) top(p person) (most float64, point string, err error) {
	column := r.columns.of(maximum)
	if column < 0 {
		column = r.gradeColumn() + 1
	}
	text := p.row.at(column)
	most, _ = strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // sayı değilse 0 kalır
	m := decimal.FindStringSubmatch(text)
	if m == nil || most == 0 {
		return 0, "", fmt.Errorf("not çizelgesinin %d. satırında en yüksek not %q; sıfırdan büyük bir sayı olmalı", p.row.line, say.Clip(text, 30))
	}
	if len(p.row.cells) <= max(r.gradeColumn(), r.columns.of(comment)) {
		return 0, "", fmt.Errorf("not çizelgesinin %d. satırında eksik hücre var; çizelgeyi Moodle'dan yeniden indir", p.row.line)
	}
	return most, cmp.Or(m[1], "."), nil
}

// Worksheet, çizelgeyi not ve yorum hücreleri dolmuş olarak, UTF-8 ile verir. cards, Match'in
// verdiği öğrencilerin karneleridir. Notu kilitli olanların satırına dokunmaz.
func (r *Roster) Worksheet(cards []grade.Card) ([]byte, error) {
	if err := r.Fillable(); err != nil {
		return nil, err
	}
	var edits []cell
	for _, p := range r.people {
		i := slices.IndexFunc(cards, func(c grade.Card) bool { return c.Student == p.name && c.Number == p.number })
		if i < 0 {
			return nil, fmt.Errorf("%s için karne yok", p.label())
		}
		if answer := join(words(p.row.at(r.columns.of(changeable)))); answer == "no" || answer == "hayir" {
			continue
		}
		remark := whyUngraded(p, cards[i])
		if remark == "" {
			remark = summary(cards[i])
			top, point, _ := r.top(p) // Fillable denetledi
			score, most := cards[i].Score()
			scaled := min(top, math.Round(100*top*float64(score)/float64(most))/100)
			edit := p.row.cells[r.gradeColumn()]
			edit.text = strings.Replace(fmt.Sprintf("%.2f", scaled), ".", point, 1)
			edits = append(edits, edit)
		}
		if column := r.columns.of(comment); column >= 0 {
			edit := p.row.cells[column]
			teachers, _, _ := strings.Cut(edit.text, signature)
			edit.text = strings.TrimSpace(strings.TrimSpace(teachers) + " " + signature + html.EscapeString(remark))
			if strings.ContainsAny(edit.text[:1], "=+-@") { // tablo programı formül sanmasın
				edit.text = "'" + edit.text
			}
			edits = append(edits, edit)
		}
	}
	return r.edited(edits), nil
}

func (r *Roster) edited(edits []cell) []byte {
	slices.SortFunc(edits, func(a, b cell) int { return a.start - b.start })
	var out []byte
	if r.hasBOM {
		out = []byte("\uFEFF")
	}
	done := 0
	for _, edit := range edits {
		if strings.ContainsAny(edit.text, r.separator+", \"\r\n") {
			edit.text = `"` + strings.ReplaceAll(edit.text, `"`, `""`) + `"`
		}
		out = append(append(out, r.text[done:edit.start]...), edit.text...)
		done = edit.end
	}
	return append(out, r.text[done:]...)
}

// whyUngraded, kararı öğretmene kalan notun nedenidir. Öğrenci okuyacağı için başkasının adı geçmez.
func whyUngraded(p person, card grade.Card) string {
	score, most := card.Score()
	switch {
	case p.inDoubt && (!p.handedIn || score == 0):
		return "Not verilmedi; hangi teslimin senin olduğu anlaşılamadı."
	case !p.handedIn:
		return "Not verilmedi; teslim bulunamadı."
	case most == 0 || !slices.ContainsFunc(card.Marks, func(m grade.Mark) bool { return m.Problem != grade.Missing }):
		return "Not verilmedi; teslimde ödevin dosyaları bulunamadı."
	}
	for _, mark := range card.Marks {
		if mark.Problem == grade.Ambiguous || mark.Problem == grade.Unreadable {
			return fmt.Sprintf("Not verilmedi; %s puanlanamadı (%s).", mark.Title(), mark.Problem)
		}
	}
	return ""
}

func summary(card grade.Card) string {
	score, most := card.Score()
	text := fmt.Sprintf("%d/%d görev tamam.", score, most)
	var undone []string
	for _, mark := range card.Marks {
		if mark.Problem != "" {
			undone = append(undone, fmt.Sprintf("%s (%s)", mark.Title(), mark.Problem))
			continue
		}
		for _, answer := range mark.Answers {
			if answer.Outcome != grade.Right {
				undone = append(undone, cmp.Or(answer.Task, answer.Test))
			}
		}
	}
	if len(undone) > 8 {
		undone = append(undone[:8], "…")
	}
	if len(undone) > 0 {
		text += " Kalanlar: " + strings.Join(undone, ", ") + "."
	}
	if card.Late {
		text += " Geç teslim edildi."
	}
	return text
}
